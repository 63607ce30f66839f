#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "lunge/collide/triangle.hpp"

namespace lunge {

/// Which solid a surface belongs to. All that never moves is `fixed_collider`.
using ColliderId = std::uint32_t;
inline constexpr ColliderId fixed_collider = 0;

/// A `World` sets this bit in the ids that a host's own `Collision` gives, to keep them apart from its own.
inline constexpr ColliderId host_collider_bit = 1U << 31U;

struct RayHit {
    float fraction = 0;  ///< How far along the ray, from 0 to 1.
    Vec3 point;
    Vec3 normal;  ///< On the side that the ray came from.
    ColliderId collider = fixed_collider;
    SurfaceId surface = 0;
};

/// A triangle where it now is in the world.
struct Face {
    Triangle triangle;
    Vec3 normal;  ///< `triangle.normal()`, and never zero.
    ColliderId collider = fixed_collider;

    /// No ray slips between two faces that share an edge.
    [[nodiscard]] std::optional<RayHit> raycast(Vec3 from, Vec3 to) const;
};

/// All that Lunge asks of solid geometry. Implement it to use a physics engine's own. Queries may come from several
/// threads at once.
class Collision {
public:
    virtual ~Collision() = default;

    /// Appends each face that may touch `region`, or that passed through it during this tick's motion.
    virtual void gather(const Bounds& region, std::vector<Face>& faces) const = 0;

    /// The first surface between two points.
    [[nodiscard]] virtual std::optional<RayHit> raycast(Vec3 from, Vec3 to) const = 0;

    /// Whether there is any, which may be quicker to tell.
    [[nodiscard]] virtual bool blocks(Vec3 from, Vec3 to) const { return raycast(from, to).has_value(); }

    /// The first surface met by a point that flies between two places during this tick, while colliders move.
    [[nodiscard]] virtual std::optional<RayHit> sweep_point(Vec3 from, Vec3 to) const { return raycast(from, to); }

    /// How far this tick's motion of a collider carried the point of it that was at `point`.
    [[nodiscard]] virtual Vec3 motion(ColliderId /*collider*/, Vec3 /*point*/) const { return {}; }

    /// In 2D, whether a surface stops only feet that come from above. `gather` gives its faces, but `raycast` and
    /// `sweep_point` should pass through them.
    [[nodiscard]] virtual bool is_one_way(SurfaceId /*surface*/) const { return false; }

    /// As `raycast`, for a ray that looks down for ground, and so meets one-way surfaces too.
    [[nodiscard]] virtual std::optional<RayHit> find_floor(Vec3 from, Vec3 to) const { return raycast(from, to); }

    /// How many degrees that motion turned something at `point` to the left.
    [[nodiscard]] float turn(ColliderId collider, Vec3 point) const;

protected:
    Collision() = default;
    Collision(const Collision&) = default;
    Collision& operator=(const Collision&) = default;
};

}  // namespace lunge
