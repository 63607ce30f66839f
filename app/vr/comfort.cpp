#include "vr/comfort.hpp"

namespace lunge::app {

void Comfort::follow(const TrackedPose& room, Vec3 head, float seconds) {
    constexpr float fade_time = 0.22F;     // seconds
    constexpr float closing_time = 0.08F;  // as the vignette's time constants
    constexpr float opening_time = 0.3F;
    constexpr float full_speed = 3;   // metres a second
    constexpr float full_turn = 60;   // degrees a second
    constexpr float unseen = 0.004F;  // so that a still view costs no pass over the eyes
    const TrackedPose before = std::exchange(room_, room);
    if (std::exchange(has_cut_, false)) {
        fade_ = 1;
        return;
    }
    if (seconds <= 0) return;
    // The frame after a cut is often a long one, as a level is uploaded.
    fade_ = std::max(0.0F, fade_ - std::min(seconds / fade_time, 0.25F));
    const float turn = std::abs(wrap_degrees(yaw_of(room.forward()) - yaw_of(before.forward())));
    const float wanted =
        std::min(1.0F, (distance(room * head, before * head) / full_speed + turn / full_turn) / seconds);
    narrowing_ +=
        (wanted - narrowing_) * (1 - std::exp(-seconds / (wanted > narrowing_ ? closing_time : opening_time)));
    if (narrowing_ < unseen) narrowing_ = 0;
}

}  // namespace lunge::app
