#pragma once

#include "motor/surroundings.hpp"

namespace lunge::inline motor {

struct Pushed {
    Vec3 feet;
    ColliderId crushed_by = fixed_collider;  ///< The moving collider that left no room, if one did.
    Vec3 wall{};                             ///< The level normal of the last moving face that pushed it.
};

/// What the world does to a body at `start`: carries it by `carry`, pushes it ahead of moving colliders, and
/// out of whatever it overlaps. Fixed geometry always wins, so nothing is ever pressed through it.
/// A face whose normal has less y than `walkable_y` is a wall to a body that is carried into it.
Pushed push_body(Surroundings& surroundings, Vec3 start, Vec3 carry, float walkable_y);

}  // namespace lunge::inline motor
