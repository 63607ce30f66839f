#include "vr/headset_driver.hpp"

#include "vr/haptics.hpp"

namespace lunge::app {

void HeadsetDriver::feed(HeadsetFrame frame) {
    constexpr TrackedPose stand_in{{0, 1.6F, 0}};  // until a head is tracked, so that the mirror shows the menus
    const float heading = latch_.with_look({}).yaw;
    const bool is_first_head = frame.poses.head && !std::exchange(has_seen_head_, true);
    if (!latch_.poses().head) latch_.feed({.head = stand_in});
    latch_.feed(frame.poses);
    controllers_.follow(frame, {poses().hands.left.has_value(), poses().hands.right.has_value()});

    const bool has_new_origin = frame.is_recentered || is_first_head;
    const bool is_focused = frame.state == HeadsetFrame::State::focused;
    const bool is_back = !std::exchange(was_focused_, is_focused) && is_focused;
    if (has_new_origin) latch_.face(heading);
    if (has_new_origin || is_back) recenter();
}

void HeadsetDriver::recenter() {
    latch_.recenter();
    comfort_.cut();
    has_started_afresh_ = true;
}

void HeadsetDriver::take_settings() {
    if (std::exchange(latch_.seated, settings_.seated) != settings_.seated) recenter();
    latch_.main_hand = controllers_.main_hand();
    latch_.assist = settings_.aim_assist;
}

void HeadsetDriver::bind_controls(const Stage& stage) {
    bound_models_ = models();
    if (const Actor* player = stage.session().player()) controls_.rebind(stage.session().world(), *player);
}

void HeadsetDriver::rebind(Stage& stage) {
    if (stage.third_person()) stage.set_third_person(false);
    take_settings();
    bind_controls(stage);
}

void HeadsetDriver::begin(Stage& stage, Beginning beginning) {
    const Actor* player = stage.session().player();
    if (beginning == Beginning::attract_again || player == nullptr) return;
    // No throw or hop of the last game may be left waiting.
    const RoomPoses now = poses();
    latch_ = {};
    latch_.feed(now);
    take_settings();
    latch_.face(player->yaw);
    recenter();
    anchor_ = beginning == Beginning::attract ? std::optional(player->position()) : std::nullopt;
}

bool HeadsetDriver::is_interrupted_by(const SDL_Event& event) const {
    return event.type == SDL_APP_WILLENTERBACKGROUND;
}

void HeadsetDriver::advance(Stage& stage, float seconds) {
    if (const Actor* player = stage.session().player(); player != nullptr && !anchor_)
        controls_.advance(*player, seconds);
}

void HeadsetDriver::step(Stage& stage, Session::StepOptions options, std::optional<Buttons> presses) {
    const World& world = stage.session().world();
    const Actor* player = stage.session().player();
    Intent intent = controls_.take_intent();
    options.player_intent = &intent;
    // Nobody wants to be charged at while reading a menu, so the attract mode runs only where a pulse lights the dark.
    if (anchor_) {
        intent.pressed.set(Button::pulse, presses.has_value());
        if (stage.session().game().scene.appearance.attract.press.has(Button::pulse)) stage.step(options);
        return;
    }
    if (player != nullptr) options.effects = latch_.take(world, *player);
    stage.step(options);
    player = stage.session().player();
    if (player == nullptr) return;
    if (const std::optional<float> yaw = yaw_placed(stage, intent)) latch_.face(*yaw);
    const auto jumps = [player](const Event& event) {
        return event.actor == player->id &&
               (event.type == events::teleported || event.type == events::blinked || event.type == events::respawned);
    };
    if (std::ranges::any_of(world.events(), jumps)) comfort_.cut();
    feel_events(controllers_, world, *player, controls_.hopping_hand());
}

void HeadsetDriver::move_camera(Stage& stage, float blend, float seconds) {
    const Intent look = latch_.with_look({});
    stage.move_camera(blend, &look, seconds);
}

TrackedPose HeadsetDriver::room_of(const Stage& stage, float blend) const {
    const World& world = stage.session().world();
    const Actor* player = stage.session().player();
    if (player == nullptr || !was_in_game_) return wearer_.room;
    TrackedPose room = latch_.room(world, *player, blend);
    if (anchor_) room.position += *anchor_ - spot_between_ticks(world, *player, blend);
    return room;
}

Camera HeadsetDriver::camera(const Stage& stage, float /*blend*/) const {
    Camera camera = camera_at(room_of(stage, blend_) * poses().head.value_or(TrackedPose{}));
    camera.half_view = half_view_;
    return camera;
}

void HeadsetDriver::follow(const Flow* flow, float seconds) {
    if (std::exchange(was_in_game_, flow != nullptr) != was_in_game_) {
        comfort_.cut();
        has_started_afresh_ = true;
    }
    if (flow != nullptr && !flow->is_held()) blend_ = flow->blend();
    const TrackedPose room = flow != nullptr ? room_of(flow->stage(), blend_) : TrackedPose{};
    wearer_ = {.room = room, .head = room * *poses().head, .main_hand = controllers_.main_hand()};
    // A hand that is free to point at a menu holds no blade.
    for (const Hand hand : both_hands) {
        if (const std::optional<RoomHand>& pose = poses().hands[hand])
            wearer_.hands[hand] = {.grip = room * pose->grip, .aim = room * *pose->aim, .is_busy = true};
    }
    comfort_.follow(room, poses().head->position, seconds);
    veil_ = {comfort_.vignette(settings_.vignette), std::max(comfort_.fade(), flow != nullptr ? flow->fade() : 0)};

    const Actor* player = flow != nullptr ? flow->stage().session().player() : nullptr;
    if (player == nullptr) return;
    const World& world = flow->stage().session().world();
    if (bound_models_ != models()) bind_controls(flow->stage());
    if (flow->page() == Flow::Page::playing) controls_.show(wearer_, world, *player);
    // Time stands still behind a menu, and a wound would never fade.
    constexpr float fresh_wound = 0.55F;
    if (flow->page() == Flow::Page::playing && !flow->is_held())
        veil_.tint = fresh_wound * flow->stage().wound().freshness;
    veil_.fade = std::max(veil_.fade, latch_.wall_fade(world, *player));
}

SettingsMenu HeadsetDriver::settings_menu(const Stage& /*stage*/) {
    return {settings_, SettingsMenu::InHeadset{[this] { recenter(); }, [this] { return controls_.hints(); }}};
}

}  // namespace lunge::app
