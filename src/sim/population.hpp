#pragma once

#include "sim/world_data.hpp"

// Actors coming, dying and going. These run on one thread, and write their events to the first lane.

namespace lunge {

/// In the first free slot from `first_slot`. Returns null if it is refused.
ActorId add_actor(World::Data& world, const Spawn& spawn, std::uint32_t first_slot = 0);
void add_actors(World::Data& world, std::span<const Spawn> spawns);

void kill(World::Data& world, Actor& actor, ActorId by);

/// Removes these, and corpses whose time is up.
void remove_actors(World::Data& world, std::span<const ActorId> removals);

/// Brings back dead players whose time has come, at their checkpoints.
void respawn_players(World::Data& world);

}  // namespace lunge
