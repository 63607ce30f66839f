#pragma once

#include "draw/picture.hpp"
#include "lunge/sim/world.hpp"

namespace lunge::app {

/// Adds an actor's laser as it aims or burns, the lane that it is about to rush down, and perhaps its cone of sight.
void paint_warnings(Picture& picture, const World& world, const Actor& actor, Vec3 feet, bool shows_sight);

}  // namespace lunge::app
