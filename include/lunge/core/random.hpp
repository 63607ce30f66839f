#pragma once

#include <cstdint>

#include "lunge/core/hash.hpp"

namespace lunge {

/// A seeded generator (SplitMix64) that is plain data, so it rewinds with whatever holds it.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() {
        constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
        return scramble(state += golden_ratio);
    }

    /// From 0 up to, but not including, 1.
    constexpr float unit() {
        constexpr unsigned float_digits = 24;
        return static_cast<float>(next() >> (64U - float_digits)) / static_cast<float>(1U << float_digits);
    }

    constexpr float between(float low, float high) { return low + (high - low) * unit(); }

    /// From 0 to `count` - 1.
    constexpr std::uint32_t below(std::uint32_t count) {
        return static_cast<std::uint32_t>(((next() >> 32U) * count) >> 32U);
    }
};

}  // namespace lunge
