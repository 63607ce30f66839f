#pragma once

#include <algorithm>

// For a state's `progress` hook.

namespace lunge {

/// From 0 to 1. What takes no time is over.
constexpr float share_of(float part, float whole) {
    return whole > 0 ? std::clamp(part / whole, 0.0F, 1.0F) : 1;
}

/// The moment of an attack is the middle of its clip, however long the two halves take.
constexpr float before_the_hit(float elapsed, float windup) {
    return share_of(elapsed, windup) / 2;
}
constexpr float after_the_hit(float elapsed, float recovery) {
    return (1 + share_of(elapsed, recovery)) / 2;
}

}  // namespace lunge
