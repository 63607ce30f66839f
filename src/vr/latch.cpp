#include "lunge/vr/latch.hpp"

#include "lunge/combat/swept_hitbox.hpp"
#include "soundness.hpp"

namespace lunge {
namespace {

// In metres from the head to a surface. The eyes, and the corners of a near plane 4 cm away, are within the second.
constexpr float fade_begins = 0.16F;
constexpr float fade_is_whole = 0.1F;

std::optional<RoomHand> sound_hand(std::optional<RoomHand> hand) {
    if (!hand || !is_sound(hand->grip)) return std::nullopt;
    if (!hand->aim || !is_sound(*hand->aim)) hand->aim = hand->grip;
    for (std::optional<Vec3>* rate : {&hand->velocity, &hand->spin}) {
        if (*rate && !is_within(**rate, widest_room / 2)) rate->reset();
    }
    for (TrackedPose* pose : {&hand->grip, &*hand->aim}) pose->rotation = normalized(pose->rotation);
    return hand;
}

float briskness_of(const HandHistory::Motion& motion) {
    constexpr float lever = 0.7F;  // metres, as of a blade
    return length(motion.velocity) + lever * length(motion.spin);
}

// A face that looks straight up or down has no yaw of its own, but the top of the head then does.
float heading_of(const Rotation& head) {
    const Vec3 forward = head * Vec3{0, 0, -1};
    return yaw_of(forward - (head * up()) * (forward.y * std::abs(forward.y)));
}

float distance_to(const Face& face, Vec3 point) {
    const auto& [a, b, c, surface] = face.triangle;
    const float height = dot(point - a, face.normal);
    float least = face.raycast(point, point - face.normal * (2 * height)) ? std::abs(height) : Bounds::infinity;
    for (const Hitbox& edge : {Hitbox{a, b}, Hitbox{b, c}, Hitbox{c, a}})
        least = std::min(least, distance(point, axis_near(edge, point)));
    return least;
}

// A head that is about to be held back must not see it. Steps that no tick has yet had the chance to follow, as in a
// pause, count for little.
float fade_by_lean(const World& world, const Actor& actor, bool is_recentering, Vec3 step) {
    constexpr float width = 0.12F;
    constexpr float margin = 0.03F;
    const VrBody* body = world.tuning<VrBody>(actor);
    if (body == nullptr || !actor.alive || is_recentering) return 0;
    const float lean = length(world.kept<VrBody>(actor)->lean + limited(step, width));
    return 1 + (lean - (body->max_lean - margin)) / width;
}

}  // namespace

void VrLatch::feed(const RoomPoses& poses) {
    constexpr float longest_stride = 1;  // metres in a frame; more is a jump in the tracking
    poses_.time = poses.time;
    if (poses.head && is_sound(*poses.head)) {
        const bool is_first = std::exchange(starts_afresh_, false);
        const Vec3 stride = is_first ? Vec3{} : flat(poses.head->position - poses_.head->position);
        if (length(stride) <= longest_stride) step_ += turned(stride, yaw_);
        poses_.head = {poses.head->position, normalized(poses.head->rotation)};
        if (is_first) usual_height_ = poses.head->position.y;
    }
    for (const Hand hand : both_hands) {
        const std::optional<RoomHand> before = std::exchange(poses_.hands[hand], sound_hand(poses.hands[hand]));
        const std::optional<RoomHand>& now = poses_.hands[hand];
        // A runtime that loses sight of a hand may repeat its last pose, which is no follow-through.
        if (!now || !before || now->grip.position == before->grip.position) settle(hand, true);
        now ? histories_[hand].add(poses.time, *now) : histories_[hand].clear();
        settle(hand, false);
        const HandHistory::Motion motion = histories_[hand].motion();
        if (!now || briskness_of(motion) >= briskness_of(fastest_[hand])) fastest_[hand] = motion;
    }
}

void VrLatch::turn(float degrees) {
    if (!std::isfinite(degrees)) return;
    yaw_ = wrap_degrees(yaw_ + degrees);
    turn_ = wrap_degrees(turn_ + degrees);
}

void VrLatch::face(float yaw) {
    turn(yaw - with_look({}).yaw);
}

void VrLatch::recenter() {
    if (poses_.head) usual_height_ = poses_.head->position.y;
    step_ = {};
    recenters_ = starts_afresh_ = true;
    for (const Hand hand : both_hands) settle(hand, true);
    histories_ = {};
    fastest_ = {};
}

Vec3 VrLatch::throw_velocity(Hand hand) const {
    return turned(histories_[hand].throw_velocity(poses_.time), yaw_);
}

bool VrLatch::let_go(Hand hand, Button button) {
    if (!poses_.hands[hand] || !poses_.head) return false;
    openings_[hand] = {button, poses_.time, poses_.hands[hand]->grip * HandHistory::held_at, yaw_};
    settle(hand, false);
    return true;
}

void VrLatch::settle(Hand hand, bool at_once) {
    std::optional<Opening>& opening = openings_[hand];
    if (!opening || opening->velocity) return;
    if (at_once || histories_[hand].has_settled(opening->time))
        opening->velocity = turned(histories_[hand].throw_velocity(opening->time), opening->yaw);
}

Intent VrLatch::with_look(Intent intent) const {
    const Rotation head = poses_.head.value_or(TrackedPose{}).rotation;
    intent.yaw = wrap_degrees(yaw_ + heading_of(head));
    intent.pitch = pitch_of(head * Vec3{0, 0, -1});
    intent.aiming = true;
    return intent;
}

// A standing player has the real floor, unless the body is too short for them, or far too tall.
TrackedPose VrLatch::room_about_spot(const Body& body) const {
    constexpr float shortest_by = 0.35F;
    const float eye = body.eye().y;
    const float usual =
        seated ? eye : std::clamp(usual_height_, eye - shortest_by, std::max(eye, body.height - fade_begins));
    const Vec3 head = poses_.head.value_or(TrackedPose{}).position;
    return {up(usual - usual_height_) - turned(flat(head), yaw_), Rotation::about(up(), yaw_)};
}

std::span<const Effect> VrLatch::take(const World& world, const Actor& actor) {
    constexpr float a_nod = 0.2F;  // metres that a head sinks by without ducking
    effects_.clear();
    if (!poses_.head) return {};
    const auto send = [&](const auto& input) {
        effects_.emplace_back(Effect::Audience::input, ActorId{}, actor.id, input);
    };
    const TrackedPose room = room_about_spot(world.rules().body_of(actor));
    const TrackedPose head = room * *poses_.head;
    send(HeadInput{head.position.y, head.rotation, std::exchange(step_, {}), std::exchange(turn_, 0.0F),
                   poses_.head->position.y < usual_height_ - a_nod, std::exchange(recenters_, false), main_hand});
    for (const Hand hand : both_hands) {
        const std::optional<RoomHand>& now = poses_.hands[hand];
        const HandHistory::Motion fastest = std::exchange(fastest_[hand], histories_[hand].motion());
        if (now) {
            send(HandInput{hand, room * now->grip, room * *now->aim, room.rotation * fastest.velocity,
                           room.rotation * fastest.spin, is_busy_[hand]});
        }
        if (std::optional<Opening>& opening = openings_[hand]; opening && opening->velocity) {
            send(ThrowInput{hand, opening->button, room * opening->position, *opening->velocity, assist});
            opening.reset();
        }
    }
    if (blink_ != Vec3{}) send(BlinkInput{std::exchange(blink_, {})});
    return effects_;
}

TrackedPose VrLatch::room(const World& world, const Actor& actor, float blend) const {
    const VrBody::Kept* kept = world.kept<VrBody>(actor);
    const Vec3 undone = recenters_ && kept != nullptr ? kept->lean : Vec3{};
    return TrackedPose{spot_between_ticks(world, actor, blend) + step_ - undone} *
           room_about_spot(world.rules().body_of(actor));
}

// Solids are where the last tick left them, so the head is taken at that moment too.
float VrLatch::wall_fade(const World& world, const Actor& actor) const {
    if (!poses_.head) return 0;
    const Vec3 head = room(world, actor, 1) * poses_.head->position;
    const CapsuleShape shape = world.rules().body_of(actor).shape(actor.shortened);
    const Vec3 neck =
        Presence{.position = actor.position(), .radius = shape.radius, .height = shape.height}.axis_near(head);
    if (world.collision().blocks(neck, head)) return 1;
    std::vector<Face> faces;
    world.collision().gather(Bounds{head, head}.grown(fade_begins), faces);
    float nearest = fade_begins;
    for (const Face& face : faces) nearest = std::min(nearest, distance_to(face, head));
    // A body that is thinner than a head can only come so near, and must still see.
    const float scale = std::min(1.0F, shape.radius / (2 * fade_begins));
    const float by_walls = (fade_begins - nearest / scale) / (fade_begins - fade_is_whole);
    return std::clamp(std::max(by_walls, fade_by_lean(world, actor, recenters_, step_)), 0.0F, 1.0F);
}

}  // namespace lunge
