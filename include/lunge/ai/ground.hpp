#pragma once

#include "lunge/ai/steering.hpp"

// What the ground round an actor allows: by its mesh where it is on that, and elsewhere by feeling the solids
// themselves. Points are as the tick began, before any platform carried it.

namespace lunge {

struct Move;

/// A stick that moves nobody, but shows that the actor has not given up.
inline constexpr float leaning = 1e-3F;

/// `Move::grip` on what the actor stands on, which may be ice. It is never 0.
float grip_underfoot(const Self& self, const Move& move);

/// The stick for coming to rest at a point, with that grip.
Vec3 stick_to_stop_at(const Self& self, const Move& move, Vec3 point);

/// Whether feet are on the floor that the mesh has there, and not on a post, in a gap or on a deck over it.
bool is_on_mesh(const Self& self, Vec3 feet, bool on_a_collider);

/// Whether it stands on a platform or a collider, with no mesh just under that.
bool is_aboard(const Self& self);

/// Where a straight walk from a place near the actor ends, short of any wall, drop or hazard.
Vec3 walk_end(const Self& self, Vec3 from, Vec3 to);

/// Whether it can walk a little along a level unit vector without meeting a wall, a hazard or a drop.
bool has_ground(const Self& self, Vec3 direction);

struct FeltWalk {
    enum class Ending { arrived, wall, danger };

    Vec3 end;
    Ending ending = Ending::arrived;
    Vec3 wall_normal{};
};

/// In metres: how widely a way that is planned passes a hazard.
inline constexpr float hazard_berth = 0.3F;

/// Whether a body that is so much wider would touch a hazard or a launch pad on a move.
bool passes_near_a_hazard(const Self& self, Vec3 feet, Vec3 move, float berth);

/// A straight walk by the solids alone, which keeps the middle of the body over the floor.
FeltWalk feel_walk(const Self& self, Vec3 from, Vec3 to, float berth = hazard_berth);

/// Whether a straight run of a level offset would go over a drop or into a hazard, even by sliding along a wall.
bool is_dangerous(const Self& self, Vec3 run);

/// One that has been hit, or is going faster than it can run, takes its chance at a brink.
void keep_footing_unless_knocked(Self& self);

/// Takes back the stick that has been written if the body could not then stop on safe ground, and keeps its footing
/// in case that is too late. Returns whether it did.
bool brake_for_danger(Self& self);

/// Whether a collider is what carries the actor, or moves as one with that, as the stairs and cabins of a ship do.
bool moves_with(const Self& self, ColliderId collider);

/// Where a point on the same platform as the actor is after this tick's motion. Any other point stays.
Vec3 carried_along(const Self& self, Vec3 point);

}  // namespace lunge
