#pragma once

#include "sim/world_data.hpp"

// Actors coming, dying and going. These run on one thread, and write their events to the first lane.

namespace lunge {

/// In the first free slot from `first_slot`. Returns null if it is refused.
ActorId add_actor(World::Data& world, const Spawn& spawn, std::uint32_t first_slot = 0);
void add_actors(World::Data& world, std::span<const Spawn> spawns);

void kill(World::Data& world, Actor& actor, ActorId by);

void remove_actors(World::Data& world, std::span<const ActorId> removals);

/// Brings back a dead player whose time has come, at its checkpoint.
void respawn_if_due(World::Data& world, Actor& actor);
void respawn(World::Data& world, Actor& actor, Vec3 feet, float yaw);

/// Removes one whose time is up.
void age_corpse(World::Data& world, Actor& actor);

}  // namespace lunge
