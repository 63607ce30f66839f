#pragma once

#include "lunge/sim/actor.hpp"

namespace lunge::app {

/// Keeps a first-person eye smooth while the feet take stairs, and lets it dip on landing.
/// It follows jumps, falls and platforms exactly.
class EyeSmoother {
public:
    /// After each tick. `carried` is how far a platform raised it.
    void follow(const Actor& actor, float carried, float seconds);

    void land(float speed);

    /// Before `follow`, when the eye has moved up the body, as on standing up.
    void shift(float by) { offset_ -= by; }

    /// To add to the eye's height.
    [[nodiscard]] float offset(float blend) const { return last_offset_ + (offset_ - last_offset_) * blend; }

private:
    float offset_ = 0;
    float last_offset_ = 0;
    float velocity_ = 0;
    bool was_grounded_ = false;
};

}  // namespace lunge::app
