#include "view/tracking.hpp"

#include "lunge/combat/attack.hpp"
#include "lunge/vr/blade.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

// The state says only that a hand is busy, so it is taken to hold the first thing that it can throw.
std::optional<Button> likely_held(const World& world, const Actor& player, Hand hand, Hand main_hand) {
    const VrBody& body = *world.tuning<VrBody>(player);
    for (const Attack& attack : attacks_of(world.rules().kind_of(player))) {
        if (attack.trigger && body.thrown_buttons.has(*attack.trigger) &&
            body.hand_for(*attack.trigger, main_hand) == hand)
            return attack.trigger;
    }
    if (world.tuning<Teleport>(player) != nullptr && body.hand_for(Button::teleport, main_hand) == hand)
        return Button::teleport;
    return std::nullopt;
}

Wearer wearer_in(const World& world, const Actor& player, const VrBody::Kept& kept) {
    const TrackedPose spot{kept.spot(player)};
    Wearer wearer{.room = spot,
                  .head = spot * TrackedPose{up(kept.head.height), kept.head.rotation},
                  .main_hand = kept.head.main_hand};
    for (const Hand side : both_hands) {
        const HandInput* hand = kept.hand(side);
        if (hand == nullptr) continue;
        wearer.hands[side] = {spot * hand->grip, spot * hand->aim,
                              hand->is_busy ? likely_held(world, player, side, wearer.main_hand) : std::nullopt,
                              hand->is_busy};
    }
    return wearer;
}

}  // namespace

TrackedPose pose_between(const TrackedPose& from, const TrackedPose& to, float share) {
    return {mix(from.position, to.position, share), blended(from.rotation, to.rotation, share)};
}

const VrBody::Kept* tracking_of(const World& world, const Actor& actor) {
    const VrBody::Kept* kept = world.kept<VrBody>(actor);
    return kept != nullptr && kept->is_tracked() ? kept : nullptr;
}

Camera camera_at(const TrackedPose& head) {
    // A flat screen's usual view would leave out the hands.
    constexpr float wide_view = 0.9F;
    Camera camera{.eye = head.position,
                  .yaw = yaw_of(head.forward()),
                  .pitch = pitch_of(head.forward()),
                  .half_view = wide_view,
                  .is_head = true};
    const Vec3 right = head.rotation * Vec3{1, 0, 0};
    camera.roll = atan2_degrees(dot(right, camera.above()), dot(right, camera.right()));
    return camera;
}

bool Tracking::follow(const World& world, const Actor* player, float seconds) {
    constexpr float snap_turn = 10;  // degrees in a tick
    const VrBody::Kept* kept = player != nullptr ? tracking_of(world, *player) : nullptr;
    if (kept == nullptr) {
        *this = {};
        return false;
    }
    before_ = std::exchange(now_, wearer_in(world, *player, *kept));
    const bool begins = !before_;
    const auto is_jump = [&](const Event& event) {
        return event.actor == player->id &&
               (event.type == events::teleported || event.type == events::blinked || event.type == events::respawned);
    };
    if (begins || std::abs(kept->head.turn) >= snap_turn || std::ranges::any_of(world.events(), is_jump))
        before_ = now_;
    follow_blade(world, *player, *kept, seconds);
    return begins;
}

void Tracking::follow_blade(const World& world, const Actor& player, const VrBody::Kept& kept, float seconds) {
    const Blade* blade = world.tuning<Blade>(player);
    const HandInput* hand = blade != nullptr ? kept.hand(blade->holder(kept.head.main_hand)) : nullptr;
    if (hand == nullptr || hand->is_busy || kept.head.recenters) return strokes_.clear();
    const TrackedPose room_moved{-flat(kept.head.step), Rotation::about(up(), kept.head.turn)};
    for (Stroke& stroke : strokes_) stroke = {room_moved * stroke.grip, stroke.strength, stroke.age + seconds};
    // One more is kept than shows, for the trail to fade toward.
    while (strokes_.size() > 1 && strokes_[1].age > stroke_lifetime + seconds) strokes_.erase(strokes_.begin());
    const float speed = length(world.kept<Blade>(player)->tip_velocity);
    const Stroke now{hand->grip,
                     smooth((speed - blade->min_speed) / std::max(1.0F, blade->full_speed - blade->min_speed))};
    // While time stands still, no stroke grows old.
    if (seconds <= 0) strokes_.clear();
    strokes_.push_back(now);
}

std::optional<Wearer> Tracking::wearer(float blend) const {
    std::optional<Wearer> shown = now_;
    if (!shown || !before_) return shown;
    shown->room = pose_between(before_->room, shown->room, blend);
    shown->head = pose_between(before_->head, shown->head, blend);
    for (const Hand side : both_hands) {
        std::optional<Wearer::ShownHand>& hand = shown->hands[side];
        const std::optional<Wearer::ShownHand>& last = before_->hands[side];
        if (!hand || !last) continue;
        hand->grip = pose_between(last->grip, hand->grip, blend);
        hand->aim = pose_between(last->aim, hand->aim, blend);
    }
    return shown;
}

}  // namespace lunge::app
