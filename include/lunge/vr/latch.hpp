#pragma once

#include "lunge/vr/hand_history.hpp"
#include "lunge/vr/vr_body.hpp"

// From a VR runtime's frames to ticks, and back:
//
//     vr.feed(poses_of_this_frame);
//     while (clock.next_tick()) {
//         const Control control{player, vr.with_look(latch.take(clock))};
//         world.step({.controls = {&control, 1}, .effects = vr.take(world, *world.find(player))});
//     }
//     place_the_rig_at(vr.room(world, *world.find(player), clock.blend()));

namespace lunge {

/// One frame of tracking, in the room's space: metres, right-handed, with y up from the floor. What is not tracked is
/// left empty.
struct RoomPoses {
    double time = 0;  ///< In seconds, on any steady clock: the time that the poses are predicted for.
    std::optional<TrackedPose> head{};
    PerHand<std::optional<RoomHand>> hands{};
};

/// Hands a headset's poses to ticks, however frames and ticks fall, and says where the room is in the world. Like a
/// mouse's look it is the host's own, and no part of the state.
class VrLatch {
public:
    // The player's choices.
    bool seated = false;  ///< The eyes are then raised to the body's own height.
    Hand main_hand = Hand::right;
    float assist = 1;  ///< The share of `vr.assist` that throws get. 0 turns it off.

    /// Once a frame. A pose that is not finite counts as not tracked.
    void feed(const RoomPoses& poses);

    /// Turns the room to the left, about the head.
    void turn(float degrees);
    /// Turns it so that the head looks along a yaw of the world.
    void face(float yaw);
    /// Takes the head's height as the player's usual one, and puts the head back over the body. Call it too when the
    /// runtime has moved the room's origin, just before or just after feeding the first poses from the new one.
    void recenter();

    /// Lets go of whatever a button fires or throws. Returns false, and throws nothing, if the hand is not tracked.
    /// The throw may wait for a frame or two: see `HandHistory::has_settled`.
    bool let_go(Hand hand, Button button);
    /// What the hand would give a thing that it let go now, along the world's axes.
    [[nodiscard]] Vec3 throw_velocity(Hand hand) const;

    /// While a hand holds something else, its blade is put away.
    void set_busy(Hand hand, bool is_busy) { is_busy_[hand] = is_busy; }

    /// As `BlinkInput`.
    void blink(Vec3 offset) { blink_ = offset; }

    /// An intent whose look is the head's, so that the stick moves the body as the head faces.
    [[nodiscard]] Intent with_look(Intent intent) const;

    /// Once a tick, for `Inputs::effects`. They last until the next call. There are none until a head has been tracked.
    std::span<const Effect> take(const World& world, const Actor& actor);

    /// Takes a pose of this frame from the room to the world: where to put your engine's XR origin.
    [[nodiscard]] TrackedPose room(const World& world, const Actor& actor, float blend) const;

    /// How dark to make the view: from 0 in the open, to 1 before a head that nears a wall could see into it, or
    /// one that has left the body behind is held back.
    [[nodiscard]] float wall_fade(const World& world, const Actor& actor) const;

    /// What was last fed. A head that is lost stays where it was.
    [[nodiscard]] const RoomPoses& poses() const { return poses_; }

private:
    /// A hand that has let go, and whose throw no tick has yet taken.
    struct Opening {
        Button button = Button::fire;
        double time = 0;
        Vec3 position{};  ///< In the room.
        float yaw = 0;
        std::optional<Vec3> velocity{};  ///< Once it has settled.
    };

    void settle(Hand hand, bool at_once);
    [[nodiscard]] TrackedPose room_about_spot(const Body& body) const;

    RoomPoses poses_;
    PerHand<HandHistory> histories_;
    PerHand<HandHistory::Motion> fastest_;  ///< Since the last tick.
    PerHand<bool> is_busy_;
    PerHand<std::optional<Opening>> openings_;
    float yaw_ = 0;
    float usual_height_ = 0;
    float turn_ = 0;
    Vec3 step_;
    Vec3 blink_;
    bool recenters_ = false;     ///< At the next tick.
    bool starts_afresh_ = true;  ///< At the next frame.
    std::vector<Effect> effects_;
};

}  // namespace lunge
