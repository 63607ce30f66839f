#pragma once

#include "sim/world_data.hpp"

// Actors coming, dying and going. These run on one thread, and write their events to the first worker.

namespace lunge::inline sim {

/// In the first free slot from `first_slot`. Returns null if it is refused.
ActorId add_actor(World::Data& world, const Spawn& spawn, std::uint32_t first_slot = 0);
void add_actors(World::Data& world, std::span<const Spawn> spawns);

void kill(World::Data& world, Actor& actor, ActorId by);
void lose_if_no_player_is_left(World::Data& world);

/// Removes those actors, and then ages the corpses in those slots and removes each whose time is up.
void remove_actors(World::Data& world, std::span<const ActorId> removals, std::span<const std::uint32_t> corpses);

void respawn(World::Data& world, Actor& actor, Vec3 feet, float yaw);

}  // namespace lunge::inline sim
