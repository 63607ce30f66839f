#pragma once

#include "lunge/ai/steering.hpp"
#include "lunge/move/swim.hpp"

// A swimmer's mesh has a floor at the depth at which it floats, so it follows routes there as it does on land.

namespace lunge {

/// The height at which this body would float, if it is in the water there.
std::optional<float> floating_height(const Self& self, Vec3 feet);
bool is_under_water(const Self& self, Vec3 feet);

/// Whether it is under water, and cannot swim straight up to air.
bool is_under_a_roof(const Self& self);
/// Whether it has little more breath left than it has used, which is what the way back may take.
bool is_short_of_breath(const Self& self);
/// Whether it swims, or is in so deep that a step down would float it.
bool is_nearly_afloat(const Self& self);

/// Where a swimmer is on its mesh: at the surface, or on the bottom if that is all that the mesh has there.
Vec3 footing_in_water(const Self& self);
/// A goal under water is reached from the surface over it.
Vec3 goal_for_a_swimmer(const Self& self, Vec3 goal);

/// Writes the stick for a stroke in any direction, no longer than 1.
void stroke_along(Self& self, Vec3 stroke);
/// The stroke for coming to rest at a point.
void swim_to(Self& self, Vec3 point);

/// Makes straight for a goal that its mesh does not lead to, if it can. Returns whether it does.
bool swims_off_its_route(Self& self, const Route& route, Vec3 goal, float pace);
/// After the stick has been written for a route: keeps it at the depth of that.
void keep_depth(Self& self, Vec3 goal);

}  // namespace lunge
