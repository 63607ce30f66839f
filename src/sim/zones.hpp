#pragma once

#include "sim/world_data.hpp"

namespace lunge {

/// Goals, hazards, checkpoints, pickups and fatal falls, for the move just made.
void apply_zones(World::Data& world, Actor& actor);

/// False if that would do nothing. Any thread may ask.
bool is_near_a_zone(const World::Data& world, const Actor& actor);

/// What slow zones multiply a clock by: the least of those that the body touches, or that hold the point.
float zone_scale_for(const World::Data& world, const Actor& actor);
float zone_scale_at(const World::Data& world, Vec3 point);

/// Where the feet of one who comes back at this checkpoint go.
Vec3 floor_of(World::Data& world, const Zone& checkpoint);

}  // namespace lunge
