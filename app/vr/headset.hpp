#pragma once

#include "draw/view.hpp"
#include "lunge/vr/latch.hpp"

namespace lunge::app {

/// The buttons of one hand's controller. One that it lacks is never down.
struct HandControls {
    enum class Model { none, simple, vive, touch, index };

    Model model = Model::none;
    bool trigger = false;  ///< The simple controller's `select`.
    bool squeeze = false;
    bool lower = false;  ///< A or X. On a Vive wand, a click of the lower half of the trackpad.
    bool upper = false;  ///< B or Y. On a Vive wand, a click of the upper half.
    bool stick_click = false;
    bool menu = false;
    Vec2 stick{};  ///< Or where the trackpad is touched. Y is forward.
};

/// What a headset says as a frame begins. Poses are in the room, at the time when the frame will be seen.
struct HeadsetFrame {
    enum class State {
        idle,     ///< Nothing is shown, as when the headset is not worn.
        visible,  ///< Something of the runtime's own is in front, and has the controllers.
        focused,
        ended,  ///< The player has quit through the runtime.
        lost,   ///< The runtime or the headset has gone.
    };
    struct Eye {
        TrackedPose pose{};
        Sides tangents{};
    };

    State state = State::idle;
    RoomPoses poses{};
    PerHand<HandControls> controls{};
    std::optional<std::array<Eye, 2>> eyes{};  ///< Left and right. With none, nothing is to be drawn.
    bool is_recentered = false;                ///< The room's origin has moved since the last frame.
};

/// A VR runtime. Nothing else in the program knows which one it is.
class Headset {
public:
    Headset() = default;
    Headset(const Headset&) = delete;
    Headset& operator=(const Headset&) = delete;
    virtual ~Headset() = default;

    /// In pixels.
    [[nodiscard]] virtual Size eye_size() const = 0;

    /// It may wait for the display. Each call is followed by one of `end_frame`.
    virtual HeadsetFrame begin_frame() = 0;

    /// `both_eyes` has the left eye's picture in its left half, in the colours that a screen would be given. It has no
    /// samples, and may be of any size. With none, the frame shows nothing.
    virtual void end_frame(std::optional<Target> both_eyes) = 0;

    /// `strength` is from 0 to 1.
    virtual void vibrate(Hand hand, float strength, float seconds) = 0;
};

}  // namespace lunge::app
