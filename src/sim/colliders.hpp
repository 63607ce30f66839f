#pragma once

#include "sim/world_data.hpp"

namespace lunge::inline sim {

/// A collider for each of the level's platforms, at rest where it is at `time`.
std::vector<Collider> platforms_at(double time, const Rules::Data& rules);

/// Whether a collider of the host's may have this shape, place and size.
bool makes_sense(const ColliderChange& change, const Rules::Data& rules);

/// As a tick begins: moves the platforms to the world's time, and carries out the host's changes.
void move_colliders(World::Data& world, const Inputs& inputs);

void set_running(World::Data& world, const SetRunning& command);

}  // namespace lunge::inline sim
