#include "view/eye.hpp"

namespace lunge::app {

// A critically damped spring, in the implicit form that is stable at any tick rate.
void EyeSmoother::follow(const Actor& actor, float carried, float seconds) {
    constexpr float stiffness = 15;  // radians a second: well under the rate at which a walk meets stairs
    constexpr float widest_lag = 0.8F;
    last_offset_ = offset_;
    const bool grounded = actor.motor.grounded;
    if (grounded && was_grounded_) offset_ -= actor.moved.y - carried;
    was_grounded_ = grounded;
    const float damping = 1 + stiffness * seconds;
    velocity_ = (velocity_ - stiffness * stiffness * seconds * offset_) / (damping * damping);
    offset_ = std::clamp(offset_ + velocity_ * seconds, -widest_lag, widest_lag);
}

void EyeSmoother::land(float speed) {
    constexpr float hardest = 14;
    velocity_ -= std::min(speed, hardest) / 2;
}

}  // namespace lunge::app
