#pragma once

#include "lunge/core/vector.hpp"

// A host's numbers, and a file's, are held to these, so that no arithmetic on them overflows.

namespace lunge {

inline constexpr float farthest_coordinate = 4e6F;  ///< Room for a file's largest platform on its longest travel.
inline constexpr float fastest_clock = 10;
inline constexpr float fastest_throw = 1e5F;

/// False for a NaN too.
inline bool is_within(float value, float limit = farthest_coordinate) {
    return std::abs(value) <= limit;
}

inline bool is_clock_rate(float scale) {
    return scale >= 0 && scale <= fastest_clock;
}

inline bool is_within(Vec3 v, float limit = farthest_coordinate) {
    return is_within(v.x, limit) && is_within(v.y, limit) && is_within(v.z, limit);
}

}  // namespace lunge
