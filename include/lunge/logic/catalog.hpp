#pragma once

#include "lunge/sim/rules.hpp"

namespace lunge {

/// Adds this module's parts and systems.
void add_logic_module(Catalog& catalog);

}  // namespace lunge
