#pragma once

#include "draw/picture.hpp"
#include "lunge/sim/world.hpp"

namespace lunge::app {

/// Adds a robot's cone of sight, an actor's laser as it aims or burns, and the lane that it is about to rush down.
void paint_warnings(Picture& picture, const World& world, const Actor& actor, Vec3 feet);

}  // namespace lunge::app
