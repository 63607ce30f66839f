#pragma once

#include <algorithm>

#include "lunge/core/angle.hpp"

namespace lunge::app {

/// From 0 to 1, starting and ending at rest.
inline float smooth(float share) {
    share = std::clamp(share, 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

/// From 0 up to 1 and back, as `phase` goes from 0 to 1.
inline float swell(float phase) {
    return sin_degrees(std::clamp(phase, 0.0F, 1.0F) * 180);
}

template <class T>
T mix(const T& from, const T& to, float share) {
    return from + (to - from) * share;
}

}  // namespace lunge::app
