#include "lunge/sim/fixed_step.hpp"

#include "lunge/core/angle.hpp"

namespace lunge {

int FixedStep::advance(double seconds) {
    if (seconds > 0) owed_ticks_ += std::min(seconds, longest_frame) * tick_rate_;
    const int ticks = static_cast<int>(owed_ticks_);
    owed_ticks_ -= ticks;
    return ticks;
}

void ButtonLatch::press(Button button) {
    constexpr std::uint8_t most_waiting = 16;
    if (down_.has(button)) return;
    down_.set(button);
    std::uint8_t& waiting = waiting_[static_cast<std::uint32_t>(button) % Buttons::capacity];
    if (waiting < most_waiting) ++waiting;
}

void ButtonLatch::fill(Intent& intent) {
    intent.pressed = {};
    for (std::uint32_t index = 0; index < Buttons::capacity; ++index) {
        if (waiting_[index] == 0) continue;
        --waiting_[index];
        intent.pressed.set(static_cast<Button>(index));
    }
    // A tap that began and ended between two ticks is held for one.
    intent.held.bits = down_.bits | intent.pressed.bits;
}

Pose pose_between_ticks(const Actor& actor, float blend) {
    const float back = 1 - blend;
    return {actor.position() + (actor.motor.remainder - actor.moved * back),
            wrap_degrees(actor.yaw - actor.turned * back)};
}

}  // namespace lunge
