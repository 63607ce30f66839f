#include "lunge/combat/animation.hpp"

#include "lunge/combat/contact.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/laser.hpp"
#include "lunge/combat/melee.hpp"
#include "lunge/move/dash.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

constexpr float dying_time = 0.6F;

float share(float part, float whole) {
    return whole > 0 ? std::clamp(part / whole, 0.0F, 1.0F) : 1;
}

// The moment of an attack is the middle of its clip, however long the halves take.
Animation attack(float share_before, float share_after) {
    return {Animation::Clip::attack, (share_before + share_after) / 2};
}

Animation top_clip(const World& world, const Actor& actor) {
    if (!actor.alive) return {Animation::Clip::death, share(actor.seconds_dead, dying_time)};
    const Parts& parts = world.rules().kind_of(actor).parts;
    if (const Melee::Active* swing = world.active<Melee>(actor)) {
        const Melee& melee = *parts.find<Melee>();
        if (!swing->landed) return attack(share(swing->elapsed, melee.windup), 0);
        return attack(1, share(swing->elapsed - melee.windup, melee.recovery));
    }
    if (const Gun::Active* aim = world.active<Gun>(actor)) {
        if (aim->recoil.running()) return attack(1, 1 - share(aim->recoil.left, Gun::recoil_time));
        return attack(share(aim->aimed, parts.find<Gun>()->charge), 0);
    }
    if (const Laser::Active* beam = world.active<Laser>(actor)) {
        const Laser& laser = *parts.find<Laser>();
        if (beam->burning) return attack(1, 1 - share(beam->left.left, laser.burn_time));
        return attack(1 - share(beam->left.left, laser.warning), 0);
    }
    if (const ContactDamage::Kept* saw = world.kept<ContactDamage>(actor); saw != nullptr && saw->wait.running()) {
        return attack(1, 1 - share(saw->wait.left, parts.find<ContactDamage>()->interval));
    }
    const Health::Kept* health = world.kept<Health>(actor);
    if (health != nullptr && health->impact.running()) {
        return {Animation::Clip::impact, 1 - share(health->impact.left, parts.find<Health>()->impact_time)};
    }
    return {};
}

Animation::Locomotion locomotion_of(const World& world, const Actor& actor) {
    const Parts& parts = world.rules().kind_of(actor).parts;
    const Move::Kept* move = world.kept<Move>(actor);
    const bool ticked = world.time_scale() * actor.clock_rate > 0;
    Animation::Locomotion legs{.state = world.state_of(actor, Machine::movement),
                               .ground_speed = length(flat(actor.motor.velocity)),
                               .vertical_speed = actor.motor.velocity.y,
                               .grounded = actor.motor.grounded,
                               .careful = actor.intent.held.has(Button::careful),
                               .since_jump = move != nullptr ? move->since_jump : Move::long_ago,
                               .since_landing = Move::long_ago};
    if (legs.state.empty()) legs.state = Move{}.label(actor);
    legs.jumped = ticked && legs.since_jump == 0;
    if (const Dash::Active* dash = world.active<Dash>(actor))
        legs.phase = 1 - share(dash->left.left, parts.find<Dash>()->duration);
    if (const Ledge::Active* ledge = world.active<Ledge>(actor); ledge != nullptr && ledge->step != Ledge::Step::hold) {
        const Ledge& tuning = *parts.find<Ledge>();
        legs.phase = share(ledge->elapsed, ledge->step == Ledge::Step::grab ? tuning.grab_time : tuning.climb_time);
    }
    if (const Animator::Kept* kept = world.kept<Animator>(actor)) {
        legs.landed = ticked && actor.alive && kept->since_landing == 0;
        legs.since_landing = kept->since_landing;
        legs.landing_speed = kept->landing_speed;
        legs.fidget = static_cast<int>(kept->fidget);
        if (legs.fidget != 0) legs.fidget_phase = 1 - share(kept->idle.left, parts.find<Animator>()->idle_time);
    }
    return legs;
}

}  // namespace

Animation animation_of(const World& world, const Actor& actor) {
    Animation animation = top_clip(world, actor);
    animation.locomotion = locomotion_of(world, actor);
    const bool plays_over = animation.clip == Animation::Clip::attack || animation.clip == Animation::Clip::impact;
    animation.upper_body =
        plays_over && animation.locomotion.state != "idle" && animation.locomotion.state != "stunned";
    return animation;
}

Rotation two_handed_grip(Rotation in_main_hand, Vec3 main_hand, Vec3 off_hand) {
    const Vec3 blade = in_main_hand * up();
    const Vec3 wanted = normalized(main_hand - off_hand, blade);
    const Vec3 axis = cross(blade, wanted);
    const float degrees = atan2_degrees(length(axis), dot(blade, wanted));
    // Where the two are in line, the cross product is all rounding.
    const Vec3 about = length(axis) > 1e-4F ? normalized(axis) : in_main_hand * Vec3{1, 0, 0};
    return normalized(Rotation::about(about, degrees) * in_main_hand);
}

}  // namespace lunge
