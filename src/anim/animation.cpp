#include "lunge/combat/animation.hpp"

#include "lunge/combat/arsenal.hpp"
#include "lunge/combat/contact.hpp"
#include "lunge/combat/guard.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/move/wall_run.hpp"
#include "lunge/sim/progress.hpp"

namespace lunge {
namespace {

constexpr float dying_time = 0.6F;

Animation top_clip(const World& world, const Actor& actor) {
    if (!actor.alive) return {Animation::Clip::death, share_of(actor.seconds_dead, dying_time)};
    if (!world.state_of(actor, Machine::action).empty())
        return {Animation::Clip::attack, world.progress_of(actor, Machine::action)};
    if (const ContactDamage::Kept* saw = world.kept<ContactDamage>(actor); saw != nullptr && saw->wait.running()) {
        const float interval = world.tuning<ContactDamage>(actor)->interval;
        return {Animation::Clip::attack, after_the_hit(interval - saw->wait.left, interval)};
    }
    const Health::Kept* health = world.kept<Health>(actor);
    if (health != nullptr && health->impact.running())
        return {Animation::Clip::impact, 1 - share_of(health->impact.left, world.tuning<Health>(actor)->impact_time)};
    return {};
}

Animation::Locomotion locomotion_of(const World& world, const Actor& actor) {
    const Move::Kept* move = world.kept<Move>(actor);
    const bool ticked = world.time_scale() * actor.clock_rate > 0;
    Animation::Locomotion legs{.state = world.state_of(actor, Machine::movement),
                               .phase = world.progress_of(actor, Machine::movement),
                               .time = actor.movement_time,
                               .ground_speed = length(flat(actor.motor.velocity)),
                               .vertical_speed = actor.motor.velocity.y,
                               .grounded = actor.motor.grounded,
                               .careful = actor.intent.held.has(Button::careful),
                               .since_jump = move != nullptr ? move->since_jump : Move::long_ago,
                               .since_landing = Move::long_ago};
    if (legs.state.empty()) legs.state = Move{}.label(actor);
    legs.jumped = ticked && legs.since_jump == 0;
    if (const Animator::Kept* kept = world.kept<Animator>(actor)) {
        legs.landed = ticked && actor.alive && kept->since_landing == 0;
        legs.since_landing = kept->since_landing;
        legs.landing_speed = kept->landing_speed;
        legs.fidget = static_cast<int>(kept->fidget);
        if (legs.fidget != 0)
            legs.fidget_phase = 1 - share_of(kept->idle.left, world.tuning<Animator>(actor)->idle_time);
    }
    if (const WallRun::Active* run = world.active<WallRun>(actor)) legs.wall_side = run->side;
    if (const Swim::Kept* swim = world.kept<Swim>(actor)) legs.submerged = swim->submerged;
    if (const Swim::Active* swim = world.active<Swim>(actor)) legs.mantling = swim->mantle.running();
    if (const Ladder::Active* ladder = world.active<Ladder>(actor)) legs.mantling = ladder->mantle.running();
    return legs;
}

}  // namespace

Animation animation_of(const World& world, const Actor& actor) {
    Animation animation = top_clip(world, actor);
    animation.locomotion = locomotion_of(world, actor);
    animation.action = world.state_of(actor, Machine::action);
    animation.action_time = actor.action_time;
    animation.action_phase = world.progress_of(actor, Machine::action);
    if (const RunningAttack now = running_attack(world, actor)) {
        animation.attack = now.attack->name.text();
        animation.attack_clip = now.attack->clip.text();
        animation.attack_stage = now.run->stage;
        animation.stage_phase = now.stage_phase();
    }
    animation.guarding = is_guarding(world, actor);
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
