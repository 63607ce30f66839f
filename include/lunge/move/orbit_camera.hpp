#pragma once

#include "lunge/motor/capsule_motor.hpp"
#include "lunge/move/lock_framing.hpp"

namespace lunge {

/// A third-person camera. It is no part of a world, so update it once a frame, with the pose that you draw.
/// With a `distance` and a `slope_tilt` of 0, its yaw and pitch serve a first-person view that locks on.
class OrbitCamera {
public:
    struct Settings {
        float distance = 5;        ///< Metres from the point that it orbits, when nothing is in the way.
        float height = 0.9F;       ///< Of that point, as a share of the body's height.
        float shoulder = 0;        ///< Metres of that point to the right.
        float radius = 0.25F;      ///< Metres that it keeps from every surface; never more than the body's radius.
        float follow_time = 0.1F;  ///< Seconds that it lags behind level motion.
        float rise_time = 0.22F;   ///< The same for height, which is what smooths stairs and jumps.
        float return_time = 0.5F;  ///< Seconds to ease out again when a wall has pushed it in.
        /// It looks down by this share of a slope that rises behind the body, and so clears stairs. For aiming, use 0.
        float slope_tilt = 0.8F;
        float longest_lag = 1.1F;  ///< Metres, level and in height, so that a falling body stays in view.
        LockFraming::Settings lock{};
    };

    struct Subject {
        Vec3 feet;
        CapsuleShape shape;
        float yaw = 0;  ///< Of the look, which the camera takes at once.
        float pitch = 0;
        /// The body that it is locked on to, as you draw it. The camera then frames both, and ignores the look.
        std::optional<LockFraming::Fighter> target{};
    };

    struct View {
        Vec3 eye;
        float yaw = 0;
        float pitch = 0;
    };

    OrbitCamera() = default;
    explicit OrbitCamera(const Settings& chosen) : settings(chosen) {}

    View update(const Collision& collision, const Subject& subject, float seconds);

    /// The next update starts afresh, with no travel: for a teleport, a respawn or a load.
    void cut() { following_ = false; }

    /// Make this your look when a lock ends, before the next update, and the camera stays where it is. Otherwise it
    /// eases back to the look. There is none while the look alone turns the camera.
    [[nodiscard]] std::optional<LockFraming::Look> look_after_lock() const { return lock_.resting_look(settings.lock); }

    Settings settings;

private:
    CapsuleMotor motor_;
    LockFraming lock_;
    bool following_ = false;
    Vec3 target_;  ///< At the last update.
    Vec3 lag_;
    Vec3 velocity_;
    float tilt_ = 0;
    float tilt_speed_ = 0;
    float boom_ = 0;
    float boom_speed_ = 0;
};

}  // namespace lunge
