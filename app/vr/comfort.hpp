#pragma once

#include "draw/picture.hpp"
#include "lunge/vr/poses.hpp"

namespace lunge::app {

/// Hides the motion that the head did not make: a jump of the view with a fade, and steady motion with a vignette.
class Comfort {
public:
    /// The view jumps in this frame, which is therefore black.
    void cut() { has_cut_ = true; }

    /// Once a frame. `head` is in the room.
    void follow(const TrackedPose& room, Vec3 head, float seconds);

    /// `strength` is the player's choice of vignette.
    [[nodiscard]] float vignette(float strength) const { return strength * narrowing_; }
    [[nodiscard]] float fade() const { return fade_ * fade_ * (3 - 2 * fade_); }

private:
    TrackedPose room_;
    bool has_cut_ = true;
    float fade_ = 1;
    float narrowing_ = 0;
};

}  // namespace lunge::app
