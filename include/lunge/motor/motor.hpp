#pragma once

#include <span>

#include "lunge/collide/collision.hpp"
#include "lunge/core/plain.hpp"

namespace lunge {

/// How far from the origin, in metres along each axis, the motor keeps its promises.
inline constexpr float motor_range = 5000;

/// An upright capsule, or in 2D a box that is twice `radius` wide, and the ground that it can walk.
struct CapsuleShape {
    float radius = 0.35F;       ///< Metres.
    float height = 1.8F;        ///< Metres, soles to crown; at least twice the radius.
    float step_height = 0.35F;  ///< Metres. Anything higher is a wall.
    float max_slope = 50;       ///< Degrees, under 90. Anything steeper is a wall.

    friend constexpr bool operator==(const CapsuleShape&, const CapsuleShape&) = default;
};

/// All that the motor remembers of one body. A copy of it is a snapshot.
struct MotorState {
    Vec3 position;         ///< The middle of the soles. Change it with `Motor::place`.
    Vec3 remainder;        ///< What `position` is too coarse to hold, far from the origin.
    Vec3 velocity;         ///< Yours to set. On the ground it is level, and relative to the ground.
    Vec3 ground_normal;    ///< While grounded.
    Vec3 ground_velocity;  ///< Of what carries the body. It joins `velocity` when the body leaves.
    ColliderId ground = fixed_collider;
    ColliderId crushed_by = fixed_collider;  ///< A collider that crushed the body passes through it until they part.
    Flag grounded;
    SurfaceId ground_surface = 0;  ///< While grounded.
    /// Yours to set. In the air this carries the body, as the ground would, and `velocity` is relative to it.
    ColliderId grip = fixed_collider;

    /// What carries the body.
    [[nodiscard]] constexpr ColliderId carrier() const { return grounded ? ground : grip; }

    /// Ends a grip. The body keeps the speed of what it held, unless that is downward.
    void let_go();
};

/// Another body, which blocks this one from the side. Bodies do not push or stand on each other.
struct Neighbor {
    Vec3 position;
    Vec3 velocity;
    float radius = 0;
    float height = 0;
    float escape_yaw = 0;  ///< The way to step out when the two stand on the very same spot.
};

struct MoveRequest {
    Vec3 displacement;  ///< On the ground its y is ignored, unless it is upward, which leaves the ground.
    float seconds = 0;  ///< How long the move takes.
    std::span<const Neighbor> neighbors{};
    /// How long colliders took over their motion, if that is longer. So a body in slow motion takes no more speed
    /// from a platform than any other would.
    float collider_seconds = 0;
};

/// The wall that took most of a move's speed.
struct WallHit {
    Vec3 point;
    Vec3 normal;      ///< Level, and toward the body.
    float speed = 0;  ///< At which the body went into it, in metres a second.
    ColliderId collider = fixed_collider;
    SurfaceId surface = 0;
};

struct MoveResult {
    Vec3 moved;  ///< With what platforms added.
    std::optional<WallHit> wall;
    float landing_speed = 0;  ///< Downward, in metres a second.
    bool landed = false;
    bool hit_ceiling = false;
    bool crushed = false;
};

struct CastHit {
    float fraction = 0;  ///< Of the move that is free.
    Vec3 point;
    Vec3 normal;
    ColliderId collider = fixed_collider;
    SurfaceId surface = 0;
};

struct LedgeSearch {
    Vec3 feet;
    Vec3 facing;       ///< A level unit vector. The ledge must be within 55 degrees of it.
    float reach = 0;   ///< From the body's axis, to the corner or to a wall that leans back to it.
    float lowest = 0;  ///< The heights over the feet between which the corner must be.
    float highest = 0;
};

/// The nearest point of the brink of some walkable ground, with room on it for hands.
struct Corner {
    Vec3 point;
    Vec3 normal;  ///< Level, and toward the body.
    ColliderId collider = fixed_collider;
    SurfaceId surface = 0;
};

/// Moves bodies through solid geometry. It holds only working memory, so one motor serves any number of bodies, on one
/// thread at a time, and allocates nothing once warm.
class Motor {
public:
    virtual ~Motor() = default;

    /// Rides platforms, yields to what pushes, then slides, steps and stays on the ground. Takes from
    /// `state.velocity` what a floor, wall or ceiling stopped. Call it once a tick, after colliders have moved.
    virtual MoveResult move(const Collision& collision, const CapsuleShape& shape, MotorState& state,
                            const MoveRequest& request) = 0;

    /// Puts a body at rest at `feet`: lifted onto a floor that it is in, and moved out of a wall by up to 2 m.
    /// Returns false, leaving it at `feet`, when there is no room that near.
    virtual bool place(const Collision& collision, const CapsuleShape& shape, MotorState& state, Vec3 feet) = 0;

    /// Whether the body would overlap no surface there. Touching is allowed.
    virtual bool fits(const Collision& collision, const CapsuleShape& shape, Vec3 feet) = 0;

    /// The first surface that the body would meet on a straight move.
    virtual std::optional<CastHit> cast(const Collision& collision, const CapsuleShape& shape, Vec3 feet,
                                        Vec3 move) = 0;

    /// From any triangles at any angle, with no markers.
    virtual std::optional<Corner> find_ledge(const Collision& collision, const CapsuleShape& shape,
                                             const LedgeSearch& search) = 0;

    /// How far over the ground under their middle the feet are, on a slope with this normal.
    [[nodiscard]] virtual float clearance(const CapsuleShape& shape, Vec3 normal) const = 0;

protected:
    Motor() = default;
    Motor(const Motor&) = default;
    Motor& operator=(const Motor&) = default;
};

}  // namespace lunge
