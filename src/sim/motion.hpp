#pragma once

#include "sim/world_data.hpp"

namespace lunge::inline sim {

/// Moves one actor by its velocity, through the motor.
void move_actor(World::Data& world, Worker& worker, Self& self);

/// Carries out a `Relocate`, on one thread.
void relocate(World::Data& world, Actor& actor, const Relocate& to);

}  // namespace lunge::inline sim
