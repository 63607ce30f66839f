#pragma once

#include "lunge/collide/collision.hpp"
#include "lunge/core/plain.hpp"
#include "lunge/core/rotation.hpp"

namespace lunge {

/// A place in `Level::shapes`, or `unit_box`.
using ShapeId = std::uint32_t;

/// A cube 1 m wide about its own middle, so that a scale is its size.
inline constexpr ShapeId unit_box = 0xFFFFFFFF;

/// Adds a solid, or moves the one that has this `user`. Moving carries, pushes and crushes as a platform does.
struct ColliderChange {
    std::uint64_t user = 0;  ///< The host's own name for it.
    Vec3 position{};
    Rotation rotation{};
    Vec3 scale{1, 1, 1};  ///< Along its own axes; each from 0.001 to 100,000.
    ShapeId shape = unit_box;
    SurfaceId surface = 0;  ///< Unless 0, in place of the shape's own.
    bool teleport = false;  ///< It appears there, carrying nobody and striking nothing on the way.
};

struct ColliderPose {
    Vec3 position;
    Rotation rotation;
};

/// A solid that can move: one of the level's platforms, or one that the host added.
struct Collider {
    /// Ids below this are platforms, which count from 1. No id is used twice.
    static constexpr ColliderId first_added = 1U << 20U;

    std::uint64_t user = 0;
    ColliderId id = fixed_collider;
    ShapeId shape = unit_box;  ///< A platform has its own.
    SurfaceId surface = 0;
    Vec3 position;
    Rotation rotation;
    Vec3 scale{1, 1, 1};
    Vec3 last_position;  ///< Before the last tick.
    Rotation last_rotation;
    Bounds reach;           ///< Of the solid, before and after the last tick.
    Flag open;              ///< Of a door: whether it is open or opening.
    float opened = 0;       ///< Of a door: how far, from 0 to 1.
    double halted_for = 0;  ///< Of a platform: the seconds that its `Motion` is behind the world's clock.
    Flag halted;            ///< Of a platform: whether it waits for a `SetRunning`.
    std::uint32_t unused = 0;

    [[nodiscard]] constexpr bool is_platform() const { return id < first_added; }
};

static_assert(Plain<Collider>);

}  // namespace lunge
