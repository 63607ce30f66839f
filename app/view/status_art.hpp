#pragma once

#include "draw/picture.hpp"
#include "lunge/sim/world.hpp"

namespace lunge::app {

/// Adds flames, frost or motes round an actor for each status that it has. A status's name and damage type choose
/// which, or else what it does.
void paint_statuses(Picture& picture, const World& world, const Actor& actor, Vec3 feet);

}  // namespace lunge::app
