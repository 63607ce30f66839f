#pragma once

#include "draw/picture.hpp"
#include "lunge/sim/world.hpp"

namespace lunge::app {

/// Adds an actor's laser as it aims or burns, the lane that it is about to rush down, and perhaps its cone of sight.
void paint_warnings(Picture& picture, const World& world, const Actor& actor, Vec3 feet, bool shows_sight);

/// Adds the glint at an enemy's `weapon` just before it strikes, or the red sign over it if that cannot be blocked.
/// `earlier` is the seconds before the last tick.
void paint_telegraph(Picture& picture, const World& world, const Actor& actor, Vec3 feet, Vec3 weapon, float earlier);

}  // namespace lunge::app
