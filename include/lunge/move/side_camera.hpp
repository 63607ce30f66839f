#pragma once

#include "lunge/core/bounds.hpp"

namespace lunge {

/// A 2D camera. It looks ahead of a runner, sits still through a jump, and keeps within the level. It is no part of a
/// world, so update it once a frame.
class SideCamera {
public:
    struct Settings {
        float look_ahead = 0.4F;  ///< Seconds of the body's level speed that it leads by.
        float lift = 2.0F;        ///< Metres over the feet.
        float slack = 2.6F;       ///< How far the feet may rise over their last ground before it follows, in metres.
        float stiffness = 7;      ///< Radians a second.
    };
    struct Subject {
        Vec3 feet;
        Vec3 velocity;
        bool supported = false;  ///< On the ground, a wall, a ledge or a ladder.
    };

    Settings settings;

    /// Returns the middle of the view, which reaches `half_view` to each side. `limits` may be empty.
    Vec2 update(const Subject& subject, Vec2 half_view, const Bounds& limits, float seconds);

    /// The next update jumps to its subject.
    void cut() { placed_ = false; }

private:
    Vec3 middle_;
    Vec3 velocity_;
    float lead_ = 0;
    float ground_ = 0;
    bool placed_ = false;
};

}  // namespace lunge
