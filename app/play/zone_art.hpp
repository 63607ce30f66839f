#pragma once

#include "draw/picture.hpp"
#include "lunge/sim/world.hpp"

namespace lunge::app {

/// Shows each zone as what it does, at a time on the world's clock. `player` may be null.
void paint_zones(Picture& picture, const World& world, const Actor* player, double time);

}  // namespace lunge::app
