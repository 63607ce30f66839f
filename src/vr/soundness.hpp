#pragma once

#include "lunge/sim/limits.hpp"
#include "lunge/vr/poses.hpp"

// Neither a runtime's numbers nor a file's can be trusted to be finite.

namespace lunge::inline vr {

inline constexpr float widest_room = 1000;  // metres, or metres a second

inline bool is_sound(const Rotation& rotation) {
    const Vec3 axis{rotation.x, rotation.y, rotation.z};
    return std::abs(length_squared(axis) + rotation.w * rotation.w - 1) < 0.05F;
}

inline bool is_sound(const TrackedPose& pose) {
    return is_within(pose.position, widest_room) && is_sound(pose.rotation);
}

inline bool is_sound(const HeadInput& head) {
    return is_within({head.height, head.turn}, widest_room) && is_sound(head.rotation) &&
           is_within(head.step, widest_room) && head.main_hand <= Hand::right;
}

inline bool is_sound(const HandInput& hand) {
    return hand.hand <= Hand::right && is_sound(hand.grip) && is_sound(hand.aim) &&
           is_within(hand.velocity, widest_room) && is_within(hand.spin, widest_room);
}

}  // namespace lunge::inline vr
