#pragma once

#include "sim/world_data.hpp"

namespace lunge {

/// Moves the platforms to where they are at the world's time.
void move_platforms(World::Data& world);

/// Moves one actor by its velocity, through the motor.
void move_actor(World::Data& world, Lane& lane, Actor& actor);

/// Wins the game for a player at a goal, and queues the deaths of those in hazards or far below the level.
void apply_zones(World::Data& world);

}  // namespace lunge
