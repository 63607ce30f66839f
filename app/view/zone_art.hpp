#pragma once

#include "figures/item_models.hpp"
#include "lunge/sim/world.hpp"

namespace lunge::app {

/// Shows each zone as what it does, at a time on the world's clock. `player` may be null.
/// Of the first `in_art`, the hazards and ladders that stand still are left to the map's pictures.
void paint_zones(Picture& picture, const World& world, const ItemModels& items, const Actor* player, double time,
                 std::size_t in_art);

/// Those that were made in play.
void paint_loose_pickups(Picture& picture, const World& world, const ItemModels& items, float blend);

}  // namespace lunge::app
