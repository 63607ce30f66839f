#include "vr/tracked_hands.hpp"

#include "figures/skeleton.hpp"
#include "lunge/combat/arsenal.hpp"
#include "lunge/combat/pulse.hpp"
#include "lunge/move/grapple.hpp"
#include "lunge/vr/blade.hpp"
#include "lunge/vr/hand_history.hpp"
#include "view/easing.hpp"
#include "view/marker_art.hpp"
#include "vr/aim_art.hpp"

namespace lunge::app {
namespace {

Joint joint_at(const TrackedPose& pose, float scale = 1) {
    const Rotation& turn = pose.rotation;
    return {pose.position, turn * Vec3{scale, 0, 0}, turn * up(scale), turn * Vec3{0, 0, scale}};
}

// It points as the hand does, from the point of that line that is beside the fist.
TrackedPose on_aim_line(const Wearer::ShownHand& hand) {
    const Vec3 way = hand.aim.forward();
    return {hand.aim.position + way * dot(hand.grip.position - hand.aim.position, way), hand.aim.rotation};
}

// What one hand has in it, and what it is for.
struct Handful {
    const Blade* blade = nullptr;
    const Attack* gun = nullptr;
    const Firearm* thrown = nullptr;
    bool marker = false;
    const Grapple* grapple = nullptr;
    bool pulses = false;
    bool teleports = false;
};

class HandPainter {
public:
    HandPainter(Picture& picture, const Stage& stage, const Actor& player, const Wearer& wearer, float blend)
        : picture_(picture),
          stage_(stage),
          world_(stage.session().world()),
          player_(player),
          wearer_(wearer),
          blend_(blend),
          costume_(stage.postures().costume_of(player)),
          body_(world_.tuning<VrBody>(player) != nullptr ? *world_.tuning<VrBody>(player) : plain_body()),
          now_(stage.postures().tracked_situation(world_, player)),
          aims_(picture, world_, player) {}

    std::array<Vec3, 2> paint() {
        // Those of a hand that is lost hang from the belt.
        rope_ends_.fill((wearer_.head.position + pose_between_ticks(player_, blend_).position) / 2);
        for (const Hand side : both_hands) {
            if (const std::optional<Wearer::ShownHand>& hand = wearer_.hands[side]) paint_hand(side, *hand);
        }
        if (player_.alive) aims_.paint_arcs(wearer_.aimed, stage_.tick_seconds() * (1 - blend_));
        return rope_ends_;
    }

private:
    static const VrBody& plain_body() {
        static const VrBody body;
        return body;
    }

    [[nodiscard]] const Attack* attack_of(const Firearm* gun) const {
        return gun != nullptr ? find_attack(world_.rules().kind_of(player_), gun->attack) : nullptr;
    }

    // The one in hand if its button will do, or else the first such that needs no other weapon.
    template <class Test>
    [[nodiscard]] const Firearm* firearm_for(Test will_do) const {
        const auto is_its = [&](const Attack* attack) {
            return attack != nullptr && will_do(attack->trigger.value_or(Button::fire));
        };
        const Firearm* in_hand = stage_.postures().firearm_of(player_);
        if (is_its(attack_of(in_hand))) return in_hand;
        const auto found = std::ranges::find_if(costume_.firearms, [&](const Firearm& gun) {
            const Attack* attack = attack_of(&gun);
            return is_its(attack) &&
                   (attack->weapon.empty() || attack->weapon.id() == world_.kept<Attacks>(player_)->in_hand);
        });
        return found != costume_.firearms.end() ? &*found : nullptr;
    }

    [[nodiscard]] Handful handful_of(Hand side, const Wearer::ShownHand& hand) const {
        const auto works = [&](Button button) { return body_.hand_for(button, wearer_.main_hand) == side; };
        Handful held;
        if (!player_.alive) return held;
        held.pulses = world_.tuning<Pulse>(player_) != nullptr && works(Button::pulse);
        held.teleports = world_.tuning<Teleport>(player_) != nullptr && works(Button::teleport);
        held.marker = hand.holding == Button::teleport;
        if (hand.holding && !held.marker)
            held.thrown = firearm_for([&](Button button) { return button == hand.holding; });
        if (hand.holding || hand.is_busy) return held;
        if (works(Button::grapple)) held.grapple = world_.tuning<Grapple>(player_);
        if (const Blade* blade = world_.tuning<Blade>(player_);
            blade != nullptr && blade->holder(wearer_.main_hand) == side)
            held.blade = blade;
        held.gun =
            attack_of(firearm_for([&](Button button) { return works(button) && !body_.thrown_buttons.has(button); }));
        return held;
    }

    void paint_hand(Hand side, const Wearer::ShownHand& hand) {
        using Reading = Figure::Reading;
        const Handful held = handful_of(side, hand);
        const bool would_catch = held.grapple != nullptr && aims_.paint_hook_sight(hand.aim, *held.grapple);
        Situation now = now_;
        for (const auto& [reading, holds] : {std::pair(Reading::holds_blade, held.blade != nullptr),
                                             {Reading::holds_gun, held.gun != nullptr},
                                             {Reading::holds_thrown, held.thrown != nullptr},
                                             {Reading::holds_marker, held.marker},
                                             {Reading::pointing, hand.is_busy && !hand.holding},
                                             {Reading::hand_grapples, held.grapple != nullptr},
                                             {Reading::hand_pulses, held.pulses},
                                             {Reading::hand_teleports, held.teleports},
                                             {Reading::would_catch, would_catch}})
            now[reading] = holds ? 1 : 0;
        paint_glove(side, hand, now);
        if (held.grapple != nullptr) find_rope_ends(hand);
        if (held.blade != nullptr) paint_blade(hand.grip, *held.blade);
        if (held.gun != nullptr) paint_gun(hand, *held.gun);
        const TrackedPose fingers = hand.grip * TrackedPose{HandHistory::held_at};
        if (held.thrown != nullptr) paint_thrown(side, fingers, *held.thrown);
        if (held.marker)
            paint_marker(picture_, fingers.position, tossed_marker_scale(picture_, fingers.position),
                         now[Reading::teleport_wait] > 0 ? 0.04F : 1);
    }

    void add(const Figure& figure, const Joint& root, std::optional<Joint> grip = {}) {
        // Hands that cannot be seen cannot be aimed.
        constexpr Skeleton::Finish seen_by_sound{.least_glow = 0.45F};
        const bool is_dark = stage_.session().game().scene.appearance.style.sonar.on;
        skeleton_.place(figure, channels_, root, grip);
        const std::size_t first = picture_.props.size();
        skeleton_.add_shapes(picture_, picture_.props, is_dark ? seen_by_sound : Skeleton::seen_in_the_dark);
        // A box is its own mirror image, and must not be drawn inside out.
        for (Block& block : std::span(picture_.props).subspan(first)) {
            if (dot(cross(block.half_x, block.half_y), block.half_z) < 0) block.half_x = -block.half_x;
        }
    }

    void paint_glove(Hand side, const Wearer::ShownHand& hand, const Situation& now) {
        const Vec3 mirror{side == Hand::left ? -1.0F : 1.0F, 1, 1};
        costume_.glove.pose(now, channels_, inputs_);
        spin_to(costume_.glove.figure(), picture_.time, channels_);
        add(costume_.glove.figure(), joint_at(hand.grip).scaled(mirror), joint_at(on_aim_line(hand)).scaled(mirror));
    }

    // Of the glove that was painted last.
    void find_rope_ends(const Wearer::ShownHand& hand) {
        constexpr float apart = 0.016F;
        const Joint muzzle = skeleton_.find(costume_.glove.figure().find_joint("muzzle")).value_or(joint_at(hand.aim));
        rope_ends_ = {muzzle.point({-apart, 0, 0}), muzzle.point({apart, 0, 0})};
    }

    void paint_blade(const TrackedPose& grip, const Blade& blade) {
        if (costume_.blade) {
            costume_.blade->pose(now_, channels_, inputs_);
            spin_to(costume_.blade->figure(), picture_.time, channels_);
            add(costume_.blade->figure(), joint_at(grip, costume_.blade_scale));
        }
        paint_blade_trail(picture_, stage_.tracking().strokes(), spot_of_frame(), grip, blade.length,
                          is_recorded() ? stage_.tick_seconds() * (blend_ - 1) : stage_.tick_seconds() * blend_);
    }

    // A live hand is ahead of the last tick, and a recorded one behind it.
    [[nodiscard]] bool is_recorded() const { return stage_.session().replay() != nullptr; }
    [[nodiscard]] Vec3 spot_of_frame() const { return spot_between_ticks(world_, player_, blend_); }

    void paint_gun(const Wearer::ShownHand& hand, const Attack& attack) {
        constexpr float real_size = 0.52F;  // guns are modelled to be seen from across a level
        const Firearm& gun = costume_.firearm(attack.name.id());
        const Joint root = joint_at(on_aim_line(hand), real_size).at({-gun.muzzle.x, -gun.muzzle.y, 0});
        if (gun.held) {
            &gun == stage_.postures().firearm_of(player_)
                ? stage_.postures().channels_of(player_, Postures::Layer::held_tracked, blend_, channels_)
                : gun.held->pose(now_, channels_, inputs_);
            add(gun.held->figure(), root);
        }
        aims_.paint_gun_sight(hand.aim, root.point(gun.muzzle), *attack.shot);
    }

    // It lies flat under the thumb, with its face to the player. A look that is held as nothing is held as its
    // projectile.
    void paint_thrown(Hand side, const TrackedPose& fingers, const Firearm& thrown) {
        const Poser& poser = thrown.held ? *thrown.held : thrown.shot;
        poser.pose(now_, channels_, inputs_);
        add(poser.figure(), joint_at(fingers, thrown_scale(picture_, fingers.position))
                                .rolled(side == Hand::right ? 60 : -60)
                                .pitched(-38));
    }

    Picture& picture_;
    const Stage& stage_;
    const World& world_;
    const Actor& player_;
    const Wearer& wearer_;
    float blend_;
    const Costume& costume_;
    const VrBody& body_;
    Situation now_;
    AimPainter aims_;
    Channels channels_;
    std::vector<float> inputs_;
    Skeleton skeleton_;
    std::array<Vec3, 2> rope_ends_{};
};

}  // namespace

std::array<Vec3, 2> paint_tracked_hands(Picture& picture, const Stage& stage, const Actor& player, const Wearer& wearer,
                                        float blend) {
    return HandPainter(picture, stage, player, wearer, blend).paint();
}

void clear_the_face(Picture& picture) {
    constexpr float nearest = 0.2F;
    constexpr float fading = 0.3F;
    const auto shown_at = [&](Vec3 place, float radius) {
        return smooth((distance(place, picture.camera.eye) - radius - nearest) / fading);
    };
    for (Spark& spark : picture.sparks) spark.color *= shown_at(spark.position, spark.radius);
    for (WispCorner& corner : picture.wisps) corner.opacity *= shown_at(corner.position, 0);
    for (Block& ghost : picture.ghosts) ghost.glow *= shown_at(ghost.center, length(ghost.half_y));
}

}  // namespace lunge::app
