#pragma once

#include <algorithm>

#include "lunge/core/timer.hpp"

namespace lunge {

/// The wait between the hits of a weapon that keeps hurting. What a tick overshoots is carried over, so their rate
/// holds at any tick rate. Make one in each tick.
class Cadence {
public:
    Cadence(Timer& wait, float seconds) : wait_(wait), tick_(seconds) {
        wait.left = wait.running() ? wait.left - seconds : 0;
    }

    [[nodiscard]] bool is_due() const {
        constexpr float rounding = 0.02F;  // of one tick
        return wait_.left <= tick_ * rounding;
    }

    /// Starts the next wait, and returns how many hits fall in this tick.
    int take_hits(float interval) {
        constexpr float shortest = 1e-3F;
        int hits = 0;
        for (; is_due(); ++hits) wait_.left += (std::max)(interval, shortest);
        return hits;
    }

private:
    Timer& wait_;
    float tick_;
};

}  // namespace lunge
