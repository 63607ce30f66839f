#pragma once

#include "lunge/sim/self.hpp"

// What the wall slide and the wall run share.

namespace lunge::inline move {

inline constexpr float touching_distance = 0.08F;

bool is_wall(const Self& self, Vec3 normal);

/// Whether the wall is there for the middle of the body, with its feet at `feet`.
bool has_wall_at(const Self& self, Vec3 feet, Vec3 normal);

/// The body's velocity in the frame of a wall.
Vec3 velocity_past(const Self& self, ColliderId collider);

/// `speed` is away from the wall, and upward. The stick is ignored for `lock` seconds.
void leap_from_wall(Self& self, Vec3 normal, Vec2 speed, float lock);

}  // namespace lunge::inline move
