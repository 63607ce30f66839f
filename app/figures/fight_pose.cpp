#include "figures/fight_pose.hpp"

#include "figures/models.hpp"
#include "figures/weapons.hpp"
#include "lunge/ai/rush.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/melee.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

// One moment of a swing. The hand and the blade are measured from between the shoulders.
struct Key {
    Vec3 hand;
    float yaw = 0;
    float pitch = 0;
    float twist = 0;
    float spine = 0;
    float crouch = 0;
};

Key between(const Key& a, const Key& b, float share) {
    return {mix(a.hand, b.hand, share),   mix(a.yaw, b.yaw, share),     mix(a.pitch, b.pitch, share),
            mix(a.twist, b.twist, share), mix(a.spine, b.spine, share), mix(a.crouch, b.crouch, share)};
}

struct Swing {
    Key guard;
    Key wound;
    Key struck;
    float hands_apart = 0;
};

// Each has a shape of its own against the sky: a slash from the shoulder, a sweep from the side, and a chop.
constexpr Swing slash{{{0.32F, -0.30F, -0.30F}, 25, 38, -12, -8, 0.08F},
                      {{0.60F, 0.30F, 0.0F}, -80, 50, -38, 2, 0.20F},
                      {{-0.02F, -0.20F, -0.46F}, 55, -18, 42, -26, 0.16F}};
constexpr Swing sweep{{{0.26F, -0.26F, -0.36F}, -48, 38, 22, -4, 0.05F},
                      {{0.42F, -0.02F, -0.30F}, -62, 24, -48, 6, 0.16F},
                      {{0.08F, -0.20F, -0.50F}, -5, 2, 58, -16, 0.14F},
                      0.4F};
constexpr Swing chop{{{0.10F, -0.22F, -0.44F}, -22, 55, 8, -3, 0.04F},
                     {{0.05F, 0.52F, -0.04F}, 14, 112, -8, 14, 0.02F},
                     {{0.02F, -0.12F, -0.52F}, 0, 6, 6, -34, 0.20F},
                     0.2F};

void swing_blade(Posture& pose, const Kind& kind, const Animation& animation) {
    const Animator* animator = kind.parts.find<Animator>();
    const bool two_handed = animator != nullptr && animator->two_handed;
    const Swing& swing = two_handed ? (model_of(kind) == Model::grunt ? sweep : chop) : slash;
    const float phase = animation.clip == Animation::Clip::attack ? animation.phase : 0;
    const float raised = smooth(phase / 0.22F);
    const float struck = smooth((phase - 0.40F) / 0.10F);
    const float rested = smooth((phase - 0.70F) / 0.30F);
    const Key key =
        between(between(between(swing.guard, swing.wound, raised), swing.struck, struck), swing.guard, rested);

    pose.hands[1] = key.hand;
    pose.blade_yaw = key.yaw;
    pose.blade_pitch = key.pitch;
    if (two_handed) {
        pose.hands[0] = key.hand - direction_of(key.yaw, key.pitch) * swing.hands_apart;
    } else {
        pose.hands[0] = mix(pose.hands[0], Vec3{-0.3F, -0.08F, -0.42F}, raised * (1 - struck));
    }
    pose.twist = pose.twist / 2 + key.twist;
    pose.glance = -0.8F * key.twist;
    pose.spine += key.spine;
    pose.nod -= 0.6F * key.spine;
    pose.hips.y -= key.crouch;
    if (animation.upper_body) return;
    const float step = struck * (1 - rested);
    pose.feet[0] += Vec3{-0.4F, 0, -1.2F} * key.crouch + Vec3{0, 0, 0.4F} * step;
    pose.feet[1] += Vec3{0.4F, 0, 1.2F} * key.crouch - Vec3{0, 0, 0.55F} * step;
}

void throw_shuriken(Posture& pose, const Animation& animation) {
    const float thrown = recoil_of(animation);
    const float raised = animation.clip == Animation::Clip::attack && thrown == 0 ? smooth(animation.phase / 0.25F) : 0;
    const Vec3 ready = mix(Vec3{0.30F, -0.26F, -0.26F}, {0.44F, 0.40F, 0.14F}, raised);
    pose.hands[1] = mix(ready, Vec3{0.14F, 0, -0.58F}, thrown);
    pose.hands[0] = mix(pose.hands[0], Vec3{-0.2F, 0, -0.52F}, raised);
    pose.twist += 30 * (thrown - raised);
    pose.glance -= 25 * (thrown - raised);
}

void aim_gun(Posture& pose, const Actor& actor, const Animation& animation, bool aims) {
    const float recoil = recoil_of(animation);
    const Vec3 barrel = direction_of(0, aims ? actor.intent.pitch - pose.spine + 12 * recoil : -22);
    pose.hands = {Vec3{0.06F, -0.12F, 0} + barrel * 0.47F, Vec3{0.12F, -0.16F, 0} + barrel * (0.32F - 0.08F * recoil)};
}

// The knees go first, and then it falls back with its arms flung out.
void die(Posture& pose, float phase) {
    const float buckle = swell(phase);
    const float fallen = smooth(phase);
    pose.topple = 88 * phase * phase;
    pose.hips += Vec3{0, -0.3F * buckle, -0.14F * fallen};
    pose.spine = 20 * buckle;
    pose.nod = 25 * buckle;
    pose.glance = 40 * fallen;
    pose.twist = 0;
    pose.hands = {mix(pose.hands[0], Vec3{-0.62F, 0.22F, 0.06F}, fallen),
                  mix(pose.hands[1], Vec3{0.66F, -0.25F, 0.06F}, fallen)};
    pose.feet = {mix(pose.feet[0], Vec3{-0.24F, 0.02F, -0.08F}, fallen),
                 mix(pose.feet[1], Vec3{0.2F, 0.24F, -0.08F}, fallen)};
    pose.blade_yaw = -90;
    pose.blade_pitch = -35;
}

}  // namespace

bool wields_blade(const World& world, const Actor& actor) {
    const Kind& kind = world.rules().kind_of(actor);
    // Those who climb need their hands.
    const bool puts_it_away =
        kind.parts.find<Gun>() != nullptr || model_of(kind) == Model::climber || model_of(kind) == Model::traveller;
    return kind.parts.find<Melee>() != nullptr && (!puts_it_away || world.active<Melee>(actor) != nullptr);
}

void pose_for_fight(Posture& pose, const World& world, const Actor& actor, const Animation& animation, float seconds) {
    const Kind& kind = world.rules().kind_of(actor);
    const std::string_view brain = world.state_of(actor, Machine::brain);
    if (!actor.alive) {
        die(pose, animation.phase);
        return;
    }
    if (wields_blade(world, actor)) {
        swing_blade(pose, kind, animation);
    } else if (kind.parts.find<Gun>() != nullptr && throws_shuriken(model_of(kind))) {
        throw_shuriken(pose, animation);
    } else if (kind.parts.find<Gun>() != nullptr) {
        aim_gun(pose, actor, animation, animation.clip == Animation::Clip::attack || brain == "attack");
    }
    pose.menace = brain == "chase" || brain == "circle" || brain == "attack" ? 1 : 0;
    pose.grind = brain == "attack" && world.state_of(actor, Machine::action).empty() ? 1 : 0;
    // Head down for a rush.
    if (world.active<Rush>(actor) != nullptr && !is_robot(model_of(kind))) {
        pose.spine -= 36;
        pose.nod += 18;
        pose.hips.y -= 0.14F;
        pose.blade_pitch = 40;
    }
    // A hit shows even while an attack outranks its clip.
    if (const Health::Kept* health = world.kept<Health>(actor); health != nullptr && health->impact.running())
        pose.flinch = health->impact.left / kind.parts.find<Health>()->impact_time;
    if (animation.clip == Animation::Clip::impact) {
        pose.spine += 30 * swell(std::sqrt(animation.phase));
        pose.nod += 20 * swell(animation.phase);
    }
    if (actor.stun.running()) {
        pose.slump = 1;
        pose.nod = -25;
        pose.bank = 8 * sin_degrees(seconds * 500);
    }
}

}  // namespace lunge::app
