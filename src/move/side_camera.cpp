#include "lunge/move/side_camera.hpp"

#include <algorithm>
#include <utility>

namespace lunge {
namespace {

// A level that is smaller than the view is shown in its middle.
float kept_within(float middle, float half, float low, float high) {
    return high - low < 2 * half ? (low + high) / 2 : std::clamp(middle, low + half, high - half);
}

}  // namespace

Vec2 SideCamera::update(const Subject& subject, Vec2 half_view, const Bounds& limits, float seconds) {
    constexpr float leading_rate = 2;     // per second
    constexpr float longest_lead = 0.3F;  // of half of the view
    constexpr float widest_lag = 0.7F;
    const bool jumps = !std::exchange(placed_, true);
    if (jumps) lead_ = 0;
    const float longest = half_view.x * longest_lead;
    const float wanted_lead = std::clamp(subject.velocity.x * settings.look_ahead, -longest, longest);
    // It holds its lead when the body stops, so that it does not swing back at every pause.
    if (subject.velocity.x != 0) lead_ += (wanted_lead - lead_) * std::min(1.0F, leading_rate * seconds);
    ground_ = subject.supported || jumps ? subject.feet.y
                                         : std::clamp(ground_, subject.feet.y - settings.slack, subject.feet.y);

    // The spring lags by this much of the speed, and the goal makes up for half of that.
    const float lag = settings.stiffness > 0 ? 2 / settings.stiffness : 0;
    const float falling = ground_ == subject.feet.y ? std::min(0.0F, subject.velocity.y) : 0;
    Vec3 goal{subject.feet.x + lead_ + subject.velocity.x * lag / 2, ground_ + settings.lift + falling * lag / 2, 0};
    if (!limits.empty()) {
        goal.x = kept_within(goal.x, half_view.x, limits.min.x, limits.max.x);
        goal.y = kept_within(goal.y, half_view.y, limits.min.y, limits.max.y);
    }
    if (jumps) {
        middle_ = goal;
        velocity_ = {};
    }
    // Critically damped, in the implicit form that is stable at any frame rate.
    const float damping = 1 + settings.stiffness * seconds;
    velocity_ =
        (velocity_ + (goal - middle_) * (settings.stiffness * settings.stiffness * seconds)) / (damping * damping);
    middle_ += velocity_ * seconds;
    // However fast the body goes, it stays in view.
    const auto near_body = [&](float middle, float aim, float half) {
        return std::clamp(middle, aim - half * widest_lag, aim + half * widest_lag);
    };
    middle_ = {near_body(middle_.x, goal.x, half_view.x), near_body(middle_.y, goal.y, half_view.y), 0};
    return {middle_.x, middle_.y};
}

}  // namespace lunge
