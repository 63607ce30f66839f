#pragma once

#include "sim/world_data.hpp"

namespace lunge::inline sim {

/// Null for an actor that is no member of the cast.
const Spawn* start_of(const World::Data& world, const Actor& player);

/// Where a player would come back at a checkpoint now: on safe ground, with room, and outside every solid.
std::optional<Vec3> place_at(World::Data& world, const Zone& checkpoint, const Actor& player);

/// Whether a platform passes by, so that a checkpoint with no place now may have one later.
bool may_gain_a_place(const World::Data& world, const Zone& checkpoint);

/// Brings back a dead player whose time has come: at its checkpoint, or if that has no place, at its start.
void respawn_if_due(World::Data& world, Actor& actor);

}  // namespace lunge::inline sim
