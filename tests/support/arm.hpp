#pragma once

#include <cmath>

#include "lunge/core/angle.hpp"
#include "lunge/core/random.hpp"
#include "lunge/vr/hand_history.hpp"

namespace lunge::test {

/// A throwing arm in a room. It swings from the shoulder, with a quicker flick of the wrist, and each joint follows the
/// minimum-jerk curve that real reaching does. It is fastest near time 0, and then throws along its own -z.
struct Arm {
    TrackedPose shoulder{{0.2F, 1.4F, 0}};
    float reach = 0.55F;
    float sweep = 130;  ///< In degrees.
    double seconds = 0.36;
    float flick = 45;
    double flick_delay = 0.01;

    /// Overarm, sidearm or underarm, of any strength.
    static Arm any(Random& random) {
        Arm arm;
        arm.shoulder.position = {random.between(-1.5F, 1.5F), random.between(1, 1.6F), random.between(-1.5F, 1.5F)};
        for (const Vec3 axis : {up(), Vec3{0, 0, 1}})
            arm.shoulder.rotation = arm.shoulder.rotation * Rotation::about(axis, random.between(-180, 180));
        arm.reach = random.between(0.42F, 0.65F);
        arm.sweep = random.between(90, 150);
        arm.seconds = random.between(0.3F, 0.5F);
        arm.flick = random.between(10, 60);
        arm.flick_delay = random.between(-0.01F, 0.02F);
        return arm;
    }

    [[nodiscard]] TrackedPose grip_at(double time) const {
        const auto eased = [](double share) {
            const double s = std::clamp(share + 0.5, 0.0, 1.0);
            return static_cast<float>(s * s * s * (10 - 15 * s + 6 * s * s) - 0.5);
        };
        const Rotation swing = Rotation::about({-1, 0, 0}, sweep * eased(time / seconds));
        const Rotation wrist =
            Rotation::about({-1, 0, 0}, -140 + flick * eased((time - flick_delay) / (0.7 * seconds)));
        return shoulder * TrackedPose{swing * up(reach), swing * wrist};
    }

    [[nodiscard]] Vec3 velocity_at(double time, Vec3 point) const {
        return (grip_at(time + instant) * point - grip_at(time - instant) * point) / static_cast<float>(2 * instant);
    }
    [[nodiscard]] Vec3 spin_at(double time) const {
        const Rotation change = grip_at(time + instant).rotation * grip_at(time - instant).rotation.inverse();
        return Vec3{change.x, change.y, change.z} / static_cast<float>(instant);
    }

    /// When a thing in its fingers goes fastest.
    [[nodiscard]] double peak_time() const {
        // From the slope of the speed, since the speed itself is too flat there for floats.
        constexpr double each_side = 0.005;
        double time = -0.04;
        while (length(velocity_at(time + each_side, HandHistory::held_at)) >
               length(velocity_at(time - each_side, HandHistory::held_at)))
            time += 0.0001;
        return time;
    }

    /// As a runtime reports it. `jitter` is 1 for up to a millimetre, a fifth of a degree and 5 cm/s on each axis.
    [[nodiscard]] RoomHand tracked_at(double time, bool has_velocity, Random& random, float jitter) const {
        const auto noise = [&](float size) {
            Vec3 offset;
            for (float* axis : {&offset.x, &offset.y, &offset.z}) *axis = random.between(-size, size) * jitter;
            return offset;
        };
        RoomHand hand{grip_at(time)};
        hand.grip.position += noise(0.001F);
        const Vec3 wobble = noise(0.2F);
        hand.grip.rotation = Rotation::about(normalized(wobble, up()), length(wobble)) * hand.grip.rotation;
        if (!has_velocity) return hand;
        hand.velocity = velocity_at(time, {}) + noise(0.05F);
        hand.spin = spin_at(time) + noise(0.2F);
        return hand;
    }

private:
    static constexpr double instant = 0.002;
};

inline float degrees_apart(Vec3 one, Vec3 other) {
    return atan2_degrees(length(cross(one, other)), dot(one, other));
}

}  // namespace lunge::test
