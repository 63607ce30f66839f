#pragma once

#include "sim/world_data.hpp"

namespace lunge::inline sim {

/// Goals, hazards, checkpoints, pickups and fatal falls, in the order in which the move just made met them.
void apply_zones(World::Data& world, Actor& actor);

/// False if that would do nothing. Any thread may ask.
bool is_near_a_zone(const World::Data& world, const Actor& actor);

/// What slow zones multiply a clock by: the least of those that the body touches, or that hold the point.
float zone_scale_for(const World::Data& world, const Actor& actor);
float zone_scale_at(const World::Data& world, Vec3 point);

}  // namespace lunge::inline sim
