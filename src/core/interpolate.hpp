#pragma once

#include <algorithm>

namespace lunge::inline core {

/// Exact at both ends, for a share from 0 to 1. Microsoft's `std::lerp` fuses its multiply and add, so it rounds
/// otherwise than the rest.
constexpr float interpolate(float from, float to, float share) {
    if ((from <= 0 && to >= 0) || (from >= 0 && to <= 0)) return share * to + (1 - share) * from;
    if (share == 1) return to;
    const float between = from + share * (to - from);
    return to > from ? std::min(to, between) : std::max(to, between);
}

}  // namespace lunge::inline core
