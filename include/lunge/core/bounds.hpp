#pragma once

#include <algorithm>
#include <limits>
#include <optional>

#include "lunge/core/vector.hpp"

namespace lunge {

/// An axis-aligned box. The default one is empty, and grows with `include`.
struct Bounds {
    static constexpr float infinity = std::numeric_limits<float>::infinity();

    Vec3 min{infinity, infinity, infinity};
    Vec3 max{-infinity, -infinity, -infinity};

    [[nodiscard]] constexpr bool empty() const { return min.x > max.x; }
    [[nodiscard]] constexpr Vec3 size() const { return max - min; }
    [[nodiscard]] constexpr Vec3 center() const { return (min + max) * 0.5F; }
    [[nodiscard]] constexpr Bounds moved(Vec3 by) const { return {min + by, max + by}; }
    [[nodiscard]] constexpr Bounds grown(Vec3 by) const { return {min - by, max + by}; }
    [[nodiscard]] constexpr Bounds grown(float by) const { return grown({by, by, by}); }

    /// All that the box covers while it travels by `move`.
    [[nodiscard]] constexpr Bounds swept(Vec3 move) const { return moved(move).include(*this); }

    // The parentheses keep the macros of windows.h away.
    constexpr Bounds& include(const Bounds& other) {
        min = {(std::min)(min.x, other.min.x), (std::min)(min.y, other.min.y), (std::min)(min.z, other.min.z)};
        max = {(std::max)(max.x, other.max.x), (std::max)(max.y, other.max.y), (std::max)(max.z, other.max.z)};
        return *this;
    }
    constexpr Bounds& include(Vec3 point) { return include(Bounds{point, point}); }

    /// Touching counts.
    [[nodiscard]] constexpr bool overlaps(const Bounds& other) const {
        return min.x <= other.max.x && max.x >= other.min.x && min.z <= other.max.z && max.z >= other.min.z &&
               min.y <= other.max.y && max.y >= other.min.y;
    }
    [[nodiscard]] constexpr bool contains(Vec3 point) const { return overlaps({point, point}); }

    /// The point of the box that is nearest to another.
    [[nodiscard]] constexpr Vec3 nearest_to(Vec3 point) const {
        return {(std::max)(min.x, (std::min)(point.x, max.x)), (std::max)(min.y, (std::min)(point.y, max.y)),
                (std::max)(min.z, (std::min)(point.z, max.z))};
    }

    /// How far along the straight line between two points it first touches the box, from 0 to 1, if it does.
    [[nodiscard]] std::optional<float> entry(Vec3 from, Vec3 to) const;
    [[nodiscard]] bool crossed_by(Vec3 from, Vec3 to) const { return entry(from, to).has_value(); }
};

}  // namespace lunge
