#pragma once

namespace lunge {

/// A countdown in seconds. Rounding never makes it last a tick longer than it should.
struct Timer {
    float left = 0;

    [[nodiscard]] constexpr bool running() const { return left > 0; }

    /// Returns whether the countdown ended in this step.
    constexpr bool advance(float seconds) {
        if (!running()) return false;
        constexpr float rounding = 0.02F;  // of one step
        left = left - seconds > seconds * rounding ? left - seconds : 0;
        return !running();
    }
};

}  // namespace lunge
