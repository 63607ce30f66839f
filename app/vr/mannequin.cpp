#include "vr/mannequin.hpp"

#include "lunge/vr/blade.hpp"
#include "vr/vr_bindings.hpp"

namespace lunge::app {
namespace {

Rotation turn_of(float yaw, float pitch, float roll = 0) {
    return Rotation::about(up(), yaw) * Rotation::about({1, 0, 0}, pitch) * Rotation::about({0, 0, 1}, roll);
}

// From the head. A controller points 60 degrees below its handle, from a little ahead of the fist.
RoomHand resting_hand(Vec3 place, const Rotation& pointing) {
    const TrackedPose fist{place, pointing};
    return {fist * TrackedPose{{}, turn_of(0, 60)}, fist * TrackedPose{{0, 0.055F, -0.06F}}};
}

}  // namespace

Mannequin::Mannequin(const Stage& stage, Size eye_size)
    : stage_(stage), eye_size_(eye_size), script_(stage.session().game().scene.cues, stage.session().world()) {}

HeadsetFrame Mannequin::begin_frame() {
    // The hands point at what is this far along the look, so that a script's aim still serves.
    constexpr float converging = 15;
    const World& world = stage_.session().world();
    const Actor& player = *stage_.session().player();
    const TrackedPose head{world.rules().body_of(player).eye(), turn_of(look_.yaw, look_.pitch)};
    const bool has_blade = world.tuning<Blade>(player) != nullptr;
    // The off hand shows its wrist, unless it has something to aim.
    const VrBody* body = world.tuning<VrBody>(player);
    const bool is_aiming = body != nullptr && (look_.held & body->off_hand_buttons) != Buttons{};
    const PerHand<RoomHand> hands{is_aiming ? resting_hand({-0.2F, -0.24F, -0.46F}, turn_of(0, 0, -15))
                                            : resting_hand({-0.11F, -0.31F, -0.47F}, turn_of(-66, -4, -108)),
                                  resting_hand({0.23F, -0.25F, -0.46F}, has_blade ? turn_of(20, -2, -20) : Rotation{})};
    HeadsetFrame frame{.state = HeadsetFrame::State::focused, .poses = {world.time(), head}};
    for (const Hand side : both_hands) {
        TrackedPose aim = *hands[side].aim;
        const Vec3 way = Vec3{0, 0, -converging} - aim.position;
        if (side == Hand::right || is_aiming) aim.rotation = turn_of(yaw_of(way), pitch_of(way));
        frame.poses.hands[side] = {head * hands[side].grip, head * aim};
        frame.controls[side].model = HandControls::Model::touch;
    }
    return frame;
}

std::span<const Effect> Mannequin::take() {
    const Actor* player = stage_.session().player();
    if (player == nullptr || stage_.session().replay() != nullptr) return {};
    for (const Control& control : script_.controls(stage_.session().world())) {
        if (control.actor == player->id) look_ = control.intent;
    }
    latch_.feed(begin_frame().poses);
    return latch_.take(stage_.session().world(), *player);
}

Wearer Mannequin::wearer() {
    if (const std::optional<Wearer> recorded = stage_.tracking().wearer(1)) return *recorded;
    const Actor& player = *stage_.session().player();
    look_ = player.intent;
    const RoomPoses poses = begin_frame().poses;
    Wearer wearer{.room = {player.position()}};
    wearer.head = wearer.room * *poses.head;
    for (const Hand side : both_hands)
        wearer.hands[side] = {wearer.room * poses.hands[side]->grip, wearer.room * *poses.hands[side]->aim};
    return wearer;
}

std::array<HeadsetFrame::Eye, 2> Mannequin::eyes() const {
    constexpr float half_between = 0.032F;
    constexpr float narrower_half = 0.85F;  // the tangent of half the view's narrower side
    const float wide = narrower_half * std::max(1.0F, eye_size_.aspect());
    const float high = wide / eye_size_.aspect();
    // As in most headsets, more is seen below the horizon than above it.
    const Sides sides{-wide, wide, -1.12F * high, 0.88F * high};
    return {{{{{-half_between, 0, 0}}, sides}, {{{half_between, 0, 0}}, sides}}};
}

std::vector<ControlHint> Mannequin::hints() {
    const Settings usual;
    Controllers controllers(*this, usual);
    controllers.follow(begin_frame(), {true, true});
    return vr_hints_for(vr_bindings_for(stage_.session().world().rules(), *stage_.session().player(), controllers),
                        controllers, false);
}

}  // namespace lunge::app
