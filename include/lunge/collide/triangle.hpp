#pragma once

#include <cstdint>

#include "lunge/core/bounds.hpp"

namespace lunge {

/// What a triangle is made of. Hits and events give it back, and in a `World` it is a place in `Level::surfaces`.
using SurfaceId = std::uint32_t;

/// Solid from both sides.
struct Triangle {
    Vec3 a;
    Vec3 b;
    Vec3 c;
    SurfaceId surface = 0;

    [[nodiscard]] constexpr Bounds bounds() const { return Bounds{a, a}.include(b).include(c); }
    [[nodiscard]] constexpr Triangle moved(Vec3 by) const { return {a + by, b + by, c + by, surface}; }

    /// The unit normal on the side from which the corners run anticlockwise. Zero if the triangle has no area.
    [[nodiscard]] Vec3 normal() const;
};

}  // namespace lunge
