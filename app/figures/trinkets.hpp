#pragma once

#include "figures/item_models.hpp"
#include "figures/trinket_names.hpp"

namespace lunge::app {

ItemModels::Model trinket_model(const Trinket& trinket);

/// For an item whose name asks for nothing.
ItemModels::Model plain_chest();

}  // namespace lunge::app
