#pragma once

#include "lunge/sim/actor.hpp"

namespace lunge {

/// Turns a host's frames, of any length, into ticks of one length.
class FixedStep {
public:
    /// A frame longer than this many seconds counts as this long, so that a stall does not cause a rush.
    static constexpr double longest_frame = 0.25;

    explicit FixedStep(int tick_rate) : tick_rate_(tick_rate) {}

    /// Returns how many ticks to run for a frame that took `seconds`.
    int advance(double seconds);

    /// How far this frame lies from the last tick but one (0) to the last (1).
    [[nodiscard]] float blend() const { return static_cast<float>(owed_ticks_); }

private:
    int tick_rate_;
    double owed_ticks_ = 0;
};

/// Hands button events to ticks so that each press arrives exactly once, however frames and ticks fall.
class ButtonLatch {
public:
    /// A press of a button that is already down, such as a key's auto-repeat, is ignored.
    void press(Button button);
    void release(Button button) { down_.set(button, false); }

    /// Fills in `held` and `pressed` for one tick. Presses that came together are handed out one a tick.
    void fill(Intent& intent);

private:
    Buttons down_;
    std::array<std::uint8_t, Buttons::capacity> waiting_{};
};

struct Pose {
    Vec3 position;
    float yaw = 0;
};

/// Where to draw an actor, for `FixedStep::blend`.
Pose pose_between_ticks(const Actor& actor, float blend);

}  // namespace lunge
