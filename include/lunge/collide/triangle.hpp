#pragma once

#include "lunge/core/bounds.hpp"

namespace lunge {

/// Solid from both sides.
struct Triangle {
    Vec3 a;
    Vec3 b;
    Vec3 c;

    [[nodiscard]] constexpr Bounds bounds() const { return Bounds{a, a}.include(b).include(c); }
    [[nodiscard]] constexpr Triangle moved(Vec3 by) const { return {a + by, b + by, c + by}; }

    /// The unit normal on the side from which the corners run anticlockwise. Zero if the triangle has no area.
    [[nodiscard]] Vec3 normal() const;
};

}  // namespace lunge
