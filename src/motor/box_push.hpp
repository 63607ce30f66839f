#pragma once

#include "motor/slice.hpp"

namespace lunge::inline motor {

struct BoxPushed {
    Point feet;
    ColliderId crushed_by = fixed_collider;
};

/// Carries a box with `carrier`, and moves it out of the way of the colliders that ran into it in this tick.
BoxPushed push_box(const Slice& slice, const Collision& collision, Vec3 origin, Point feet, ColliderId carrier);

/// Moves a box out of what it overlaps, as far as other segments allow.
Point ease_out(const Slice& slice, Point feet);

/// The level move that other bodies leave a box, with any that takes it out of one.
double among_bodies(const CapsuleShape& shape, Vec3 feet, Vec3 wish, const MoveRequest& request);

}  // namespace lunge::inline motor
