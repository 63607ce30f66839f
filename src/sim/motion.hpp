#pragma once

#include "sim/world_data.hpp"

namespace lunge {

/// Moves one actor by its velocity, through the motor.
void move_actor(World::Data& world, Lane& lane, Actor& actor);

/// Carries out a `Relocate`, on one thread.
void relocate(World::Data& world, Actor& actor, const Relocate& to);

/// Wins the game for a player at a goal, and queues the deaths of those in hazards or far below the level.
void apply_zones(World::Data& world);

}  // namespace lunge
