#pragma once

#include "lunge/core/vector.hpp"

namespace lunge {

/// A unit quaternion. The default turns nothing.
struct Rotation {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 1;

    /// Anticlockwise as seen from the tip of `axis`, so `about(up(), yaw)` is a yaw.
    static Rotation about(Vec3 axis, float degrees);

    [[nodiscard]] constexpr Rotation inverse() const { return {-x, -y, -z, w}; }

    friend constexpr bool operator==(const Rotation&, const Rotation&) = default;
    /// `b`, and then `a`.
    friend constexpr Rotation operator*(const Rotation& a, const Rotation& b) {
        const Vec3 one{a.x, a.y, a.z};
        const Vec3 other{b.x, b.y, b.z};
        const Vec3 axis = other * a.w + one * b.w + cross(one, other);
        return {axis.x, axis.y, axis.z, a.w * b.w - dot(one, other)};
    }
    friend constexpr Vec3 operator*(const Rotation& rotation, Vec3 v) {
        const Vec3 axis{rotation.x, rotation.y, rotation.z};
        const Vec3 twice = cross(axis, v) * 2;
        return v + twice * rotation.w + cross(axis, twice);
    }
};

/// The rotation at unit length. One that is not finite, or too short to mean anything, turns nothing.
Rotation normalized(const Rotation& rotation);

/// The short way from one rotation (0) to another (1).
Rotation blended(const Rotation& from, const Rotation& to, float share);

}  // namespace lunge
