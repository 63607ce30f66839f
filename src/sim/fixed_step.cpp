#include "lunge/sim/fixed_step.hpp"

#include <utility>

#include "lunge/core/angle.hpp"

namespace lunge {

void FixedStep::advance(double seconds) {
    if (seconds > 0) owed_ticks_ += std::min(seconds, longest_frame) * tick_rate_;
}

bool FixedStep::next_tick() {
    if (owed_ticks_ < 1) return false;
    owed_ticks_ -= 1;
    return true;
}

void IntentLatch::feed(const Intent& frame) {
    for (std::uint32_t index = 0; index < Buttons::capacity; ++index) {
        const auto button = static_cast<Button>(index);
        const bool held = frame.held.has(button);
        const bool changed = held != latest_.held.has(button);
        if (frame.pressed.has(button) || (changed && held)) {
            release(button);
            press(button);
            if (frame.throw_velocity != Vec3{}) throw_of_press_ = frame.throw_velocity;
        }
        if (!held && (changed || frame.pressed.has(button))) release(button);
    }
    if (is_finite(frame.root_motion)) root_motion_ += frame.root_motion;
    latest_ = frame;
}

void IntentLatch::press(Button button) {
    constexpr std::uint8_t most_waiting = 16;
    if (down_.has(button)) return;
    down_.set(button);
    std::uint8_t& presses = presses_[static_cast<std::uint32_t>(button) % Buttons::capacity];
    if (presses < most_waiting) ++presses;
}

bool IntentLatch::waiting() const {
    return std::ranges::max(presses_) > 0;
}

Intent IntentLatch::take_share(float share) {
    Intent intent = latest_;
    intent.pressed = {};
    for (std::uint32_t index = 0; index < Buttons::capacity; ++index) {
        if (presses_[index] == 0) continue;
        --presses_[index];
        intent.pressed.set(static_cast<Button>(index));
    }
    // A tap that began and ended between two ticks is held for one.
    intent.held.bits = down_.bits | intent.pressed.bits;
    if (throw_of_press_ != Vec3{}) intent.throw_velocity = std::exchange(throw_of_press_, {});

    // A share of a share never reaches nothing, and a body would creep for ever.
    constexpr float negligible = 1e-5F;
    intent.root_motion = length(root_motion_) < negligible ? root_motion_ : root_motion_ * share;
    root_motion_ -= intent.root_motion;
    return intent;
}

Pose pose_between_ticks(const Actor& actor, float blend) {
    const float back = 1 - blend;
    return {actor.position() + (actor.motor.remainder - actor.moved * back),
            wrap_degrees(actor.yaw - actor.turned * back)};
}

ColliderPose pose_between_ticks(const Collider& collider, float blend) {
    return {collider.position - (collider.position - collider.last_position) * (1 - blend),
            blended(collider.last_rotation, collider.rotation, blend)};
}

}  // namespace lunge
