#pragma once

#include "lunge/core/rotation.hpp"
#include "lunge/sim/intent.hpp"

// A headset and its controllers, as input to a world. `VrLatch` makes these from a runtime's poses.
//
// They are along the world's axes, and are measured from the player's spot: the point of the floor under the head. So
// they still make sense after a teleport, a rewind or a load.

namespace lunge {

enum class Hand : std::uint32_t { left, right };
inline constexpr std::array both_hands{Hand::left, Hand::right};

constexpr Hand other_hand(Hand hand) {
    return hand == Hand::left ? Hand::right : Hand::left;
}

/// One of something for each hand.
template <class T>
struct PerHand {
    T left{};
    T right{};

    constexpr T& operator[](Hand hand) { return hand == Hand::left ? left : right; }
    constexpr const T& operator[](Hand hand) const { return hand == Hand::left ? left : right; }
};

/// A place and an orientation. As in OpenXR and WebXR, it faces along its own -z, with y up.
struct TrackedPose {
    Vec3 position{};
    Rotation rotation{};

    [[nodiscard]] constexpr Vec3 forward() const { return rotation * Vec3{0, 0, -1}; }

    /// From its own space to the one that it is in.
    friend constexpr Vec3 operator*(const TrackedPose& pose, Vec3 point) {
        return pose.position + pose.rotation * point;
    }
    friend constexpr TrackedPose operator*(const TrackedPose& pose, const TrackedPose& inner) {
        return {pose * inner.position, pose.rotation * inner.rotation};
    }
};

/// Send one in every tick, before the rest. An actor that gets none is no longer tracked.
struct HeadInput {
    static constexpr Name name{"lunge.head"};

    float height = 0;  ///< Of the eyes.
    Rotation rotation{};
    Vec3 step{};       ///< How far the player has walked in the room since the last tick.
    float turn = 0;    ///< Degrees that the room has been turned to the left since then, as by a snap turn.
    Flag ducks{};      ///< Whether the head is well under its usual height, so that the body should be lower.
    Flag recenters{};  ///< Puts the head back over the body.
    Hand main_hand = Hand::right;
};

/// One for each hand that is tracked.
struct HandInput {
    static constexpr Name name{"lunge.hand"};

    Hand hand = Hand::right;
    TrackedPose grip{};  ///< The middle of the fist. A hilt lies along its -z.
    TrackedPose aim{};   ///< Where it points.
    Vec3 velocity{};     ///< Of the grip in the room, at its fastest since the last tick.
    Vec3 spin{};         ///< The same, as an axis whose length is radians a second.
    Flag is_busy{};      ///< It holds something else, so not a blade.
};

/// A hand lets go of whatever a button fires or throws. It presses that button.
struct ThrowInput {
    static constexpr Name name{"lunge.throw"};

    Hand hand = Hand::right;
    Button button = Button::fire;
    Vec3 position{};
    Vec3 velocity{};   ///< The hand's own, before `vr.throw_scale`.
    float assist = 1;  ///< The player's share of `vr.assist`.
};

/// Teleport locomotion: the body goes at once as far as it could walk along a level offset.
struct BlinkInput {
    static constexpr Name name{"lunge.blink"};

    Vec3 offset{};
};

}  // namespace lunge
