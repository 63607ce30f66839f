#pragma once

#include "lunge/sim/actor.hpp"
#include "lunge/sim/collider.hpp"

// From a host's frames to ticks, and back:
//
//     latch.feed(intent_of_this_frame);
//     clock.advance(seconds);
//     while (clock.next_tick()) {
//         const Control control{player, latch.take(clock)};
//         world.step({.controls = {&control, 1}});
//     }
//     draw(pose_between_ticks(actor, clock.blend()));

namespace lunge {

/// Turns a host's frames, of any length, into ticks of one length.
class FixedStep {
public:
    /// A frame longer than this many seconds counts as this long, so that a stall does not cause a rush.
    static constexpr double longest_frame = 0.25;

    explicit FixedStep(int tick_rate) : tick_rate_(tick_rate) {}

    /// Once a frame.
    void advance(double seconds);

    /// Whether another tick is due, which then counts as run.
    bool next_tick();

    /// How far this frame lies from the last tick but one (0) to the last (1).
    [[nodiscard]] float blend() const { return static_cast<float>((std::min)(owed_ticks_, 1.0)); }

private:
    friend class IntentLatch;

    int tick_rate_;
    double owed_ticks_ = 0;
};

/// Hands one actor's input to ticks, so that nothing is lost or doubled however frames and ticks fall.
class IntentLatch {
public:
    /// Once a frame. The stick, look and aim replace the last frame's, and root motion adds up. A button that joins
    /// `held`, or is in `pressed`, is a press. The throw velocity of a press is kept until a tick takes it.
    void feed(const Intent& frame);

    /// For a host that has key events, which also catch a tap within one frame. A key's auto-repeat is ignored.
    void press(Button button);
    void release(Button button) { down_.set(button, false); }

    /// Once a tick. Presses that came together are handed out one a tick, and root motion by the tick's share of time.
    Intent take(const FixedStep& clock) { return take_share(static_cast<float>(1 / (1 + clock.owed_ticks_))); }
    /// With no clock, the tick gets all of the root motion.
    Intent take() { return take_share(1); }

    /// Whether a press has yet to be taken.
    [[nodiscard]] bool waiting() const;

private:
    Intent take_share(float share);

    Intent latest_;
    Buttons down_;
    std::array<std::uint8_t, Buttons::capacity> presses_{};
    Vec3 root_motion_;
    Vec3 throw_of_press_;
};

struct Pose {
    Vec3 position;
    float yaw = 0;
};

/// Where to draw an actor, for `FixedStep::blend`. One that has just spawned or teleported is where it arrived.
Pose pose_between_ticks(const Actor& actor, float blend);

/// Where to draw a collider, so that those who ride it stay put on it.
ColliderPose pose_between_ticks(const Collider& collider, float blend);

}  // namespace lunge
