#pragma once

#include "lunge/core/function_ref.hpp"
#include "lunge/motor/motor.hpp"

namespace lunge {

/// The part of an `OrbitCamera` that turns it to a locked target, and hands it back to the look afterward.
class LockFraming {
public:
    struct Settings {
        float turn_time = 0.2F;    ///< Seconds that it lags as it turns to a target, or back to the look.
        float fastest_turn = 360;  ///< Degrees a second, as after a dodge through the target.
        float tilt = 15;           ///< Degrees that it looks down on a level fight.
        float widest_angle = 46;   ///< Degrees that it stands off the fighters' line, to see past the body.
        float half_view = 24;      ///< Degrees above and below the middle of the view that the target is kept in.
    };

    struct Fighter {
        Vec3 feet;
        CapsuleShape shape;
    };

    struct Look {
        float yaw = 0;
        float pitch = 0;
    };

    struct Scene {
        Fighter own;
        std::optional<Fighter> target;
        Look look;           ///< The player's own.
        float pivot = 0;     ///< Metres from the feet up to the point that the camera orbits.
        float distance = 0;  ///< From that point. At 0 it is a first-person view.
    };

    struct Frame {
        Look look;
        float distance = 0;  ///< It stands farther back from a tall target.
    };

    /// The share of a boom of that length, behind that look, that no wall is in the way of.
    using Room = FunctionRef<float(Look, float)>;

    /// With `is_cut`, it goes straight to where it would settle.
    Frame update(const Settings& settings, const Scene& scene, Room room, float seconds, bool is_cut);

    /// Where it would come to rest if the lock ended now. There is none while the player's look alone turns it.
    [[nodiscard]] std::optional<Look> resting_look(const Settings& settings) const;

private:
    void hold(const Settings& settings, const Scene& scene, Room room, float seconds, bool is_cut);
    void let_go(const Settings& settings, Look look, float seconds);

    bool is_locked_ = false;
    bool is_turning_ = false;  ///< Locked, or on its way back to the look.
    Look look_;
    Look speed_;
    Look from_look_;  ///< On that way back.
    Vec3 line_;       ///< To the target, at the last update.
    float aside_ = 0;
    float aside_speed_ = 0;
    float farther_ = 0;
    float farther_speed_ = 0;
};

}  // namespace lunge
