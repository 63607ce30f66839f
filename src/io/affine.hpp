#pragma once

#include <array>

#include "collide/precise.hpp"
#include "io/text/refusal.hpp"

namespace lunge::inline io {

/// A move, turn, scale and shear.
struct Affine {
    std::array<Precise, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Precise origin{};

    /// From a file's units and axes to the world's.
    static Affine of_units(double units_per_metre, bool z_is_up) {
        const double unit = 1 / units_per_metre;
        if (z_is_up) return {{{{unit, 0, 0}, {0, 0, -unit}, {0, unit, 0}}}};
        return {{{{unit, 0, 0}, {0, unit, 0}, {0, 0, unit}}}};
    }

    [[nodiscard]] Precise turn(const Precise& v) const { return axes[0] * v.x + axes[1] * v.y + axes[2] * v.z; }
    [[nodiscard]] Precise at(const Precise& point) const { return turn(point) + origin; }
    [[nodiscard]] bool mirrors() const { return dot(cross(axes[0], axes[1]), axes[2]) < 0; }

    /// `inner`, and then `outer`.
    friend Affine operator*(const Affine& outer, const Affine& inner) {
        return {{outer.turn(inner.axes[0]), outer.turn(inner.axes[1]), outer.turn(inner.axes[2])},
                outer.at(inner.origin)};
    }
};

/// Whether a level may hold this point, which is in metres.
inline bool is_in_reach(const Precise& point) {
    return std::abs(point.x) <= largest_coordinate && std::abs(point.y) <= largest_coordinate &&
           std::abs(point.z) <= largest_coordinate;
}

/// Refuses a point that a level may not hold.
inline Vec3 in_reach(const Precise& point, const Error& place) {
    if (!is_in_reach(point)) refuse_at(place, "a point of it is not a number, or is beyond the limit of 1e6 m");
    return rounded(point);
}

}  // namespace lunge::inline io
