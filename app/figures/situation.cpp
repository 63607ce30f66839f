#include "figures/situation.hpp"

#include <SDL.h>

#include "figures/swing.hpp"
#include "lunge/ai/rush.hpp"
#include "lunge/combat/ammunition.hpp"
#include "lunge/combat/dodge.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/lock_on.hpp"
#include "lunge/combat/phases.hpp"
#include "lunge/combat/pulse.hpp"
#include "lunge/move/dash.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/slide.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/move/teleport.hpp"
#include "lunge/sim/progress.hpp"
#include "view/easing.hpp"

namespace lunge::app {
namespace {

using Reading = Figure::Reading;

void read_movement(Situation& now, const World& world, const Actor& actor, const Animation::Locomotion& legs,
                   float scale) {
    constexpr float landing_time = 0.32F;
    constexpr float hard_landing = 14;     // metres a second
    constexpr float tightest_turn = 1667;  // degrees a second, times metres a second
    const Vec3 way = normalized(turned(flat(actor.motor.velocity), -actor.yaw));
    const float dt = world.time_scale() * actor.clock_rate / static_cast<float>(world.rules().tick_rate());
    now[Reading::speed] = legs.ground_speed / scale;
    now[Reading::forward] = -way.z;
    now[Reading::sideways] = way.x;
    now[Reading::rise] = legs.vertical_speed;
    if (dt > 0 && !world.rules().is_2d())
        now[Reading::cornering] = std::clamp(actor.turned / dt * now[Reading::speed] / tightest_turn, -1.0F, 1.0F);
    now[Reading::grounded] = legs.grounded ? 1 : 0;
    now[Reading::careful] = legs.careful ? 1 : 0;
    now[Reading::crouching] = actor.shortened / scale;
    now[Reading::landing] =
        (1 - smooth(legs.since_landing / landing_time)) * std::min(1.0F, 0.3F + legs.landing_speed / hard_landing);
    now[Reading::since_jump] = legs.since_jump;
    now[Reading::fidget] = static_cast<float>(legs.fidget);
    now[Reading::fidget_phase] = legs.fidget_phase;
    now[Reading::move_phase] = legs.phase;
    now[Reading::move_time] = legs.time;
}

// These are of the built-in abilities alone, so that a game's own state of the same name keeps its own look.
void read_terrain(Situation& now, const World& world, const Actor& actor, const Animation::Locomotion& legs) {
    now[Reading::under_water] = legs.submerged ? 1 : 0;
    now[Reading::over_brink] = legs.mantling ? 1 : 0;
    now[Reading::wall_side] = legs.wall_side;
    now[Reading::in_slide] = legs.state == Slide::name.text() && world.tuning<Slide>(actor) != nullptr ? 1 : 0;
    if (!actor.alive || legs.mantling) return;
    now[Reading::on_rungs] = !world.rules().is_2d() && world.active<Ladder>(actor) != nullptr ? 1 : 0;
    if (world.active<Swim>(actor) == nullptr) return;
    const Vec3 velocity = actor.motor.velocity;
    now[Reading::in_swim] = 1;
    // One that drifts up, or plunges in feet first, makes no stroke.
    if (actor.intent.move != Vec2{} || actor.intent.held.has(Button::crouch))
        now[Reading::swim_speed] = std::min(1.0F, length(velocity) / std::max(0.1F, world.tuning<Swim>(actor)->speed));
    now[Reading::swim_pitch] = velocity != Vec3{} ? pitch_of(velocity) : 0;
}

void read_clip(Situation& now, const Animation& animation) {
    const auto read = [&](Animation::Clip clip, Reading plays, Reading phase) {
        now[plays] = animation.clip == clip ? 1 : 0;
        now[phase] = now[plays] * animation.phase;
    };
    read(Animation::Clip::attack, Reading::attack, Reading::attack_phase);
    read(Animation::Clip::impact, Reading::impact, Reading::impact_phase);
    read(Animation::Clip::death, Reading::dead, Reading::death_phase);
    const float phase = now[Reading::attack_phase];
    now[Reading::windup] = phase < 0.5F ? 2 * phase : 0;
    now[Reading::recoil] = phase < 0.5F ? 0 : 2 * (1 - phase);
    now[Reading::acting] = animation.action.empty() ? 0 : 1;
    now[Reading::action_phase] = animation.action_phase;
    now[Reading::action_time] = animation.action_time;
}

void read_abilities(Situation& now, const World& world, const Actor& actor) {
    if (const Jump::Kept* jump = world.kept<Jump>(actor))
        now[Reading::air_jumps_used] = static_cast<float>(jump->air_jumps_used);
    if (const Dash::Kept* dash = world.kept<Dash>(actor))
        now[Reading::dashes_spent] = dash->used >= world.tuning<Dash>(actor)->air_dashes ? 1 : 0;
    if (const Ledge::Active* ledge = world.active<Ledge>(actor)) now[Reading::shimmy] = ledge->shimmy;
    if (const Phases::Kept* phases = world.kept<Phases>(actor))
        now[Reading::phases_passed] = static_cast<float>(phases->passed);
    if (const Teleport::Kept* marker = world.kept<Teleport>(actor); marker != nullptr && marker->cooldown.running())
        now[Reading::teleport_wait] =
            marker->cooldown.left / std::max(marker->cooldown.left, world.tuning<Teleport>(actor)->cooldown);
    if (const Pulse::Kept* pulse = world.kept<Pulse>(actor); pulse != nullptr && pulse->cooldown.running())
        now[Reading::pulse_wait] =
            pulse->cooldown.left / std::max(pulse->cooldown.left, world.tuning<Pulse>(actor)->cooldown);
    if (const auto [attack, beam] = running_attack(world, actor); attack != nullptr && attack->beam) {
        now[Reading::beam_yaw] = wrap_degrees(beam->yaw - actor.yaw);
        now[Reading::beam_pitch] = beam->pitch;
    }
    now[Reading::rushing] = world.active<Rush>(actor) != nullptr ? 1 : 0;
}

void read_swing(Situation& now, const RunningAttack& running, const Actor& actor, bool is_2d) {
    const Swing swing = swing_of(running, is_2d);
    const float arc = running.attack->arc;
    const float turn = cos_degrees(swing.plane.tilt) < 0 ? -swing.turn : swing.turn;
    const float aside =
        sin_degrees(std::clamp(turn != 0 ? wrap_degrees(swing.angle - turn) : swing.angle, -90.0F, 90.0F));
    const SwingPlane plane = arc != 0 && !is_2d ? swing.plane.flat_at(swing.angle) : swing.plane;
    now[Reading::swinging] = 1;
    now[Reading::swing_draw] = swing.draw;
    now[Reading::swing_side] = arc != 0 ? std::copysign(1.0F, arc) : 0;
    now[Reading::swing_angle] = swing.angle;
    now[Reading::swing_tilt] = plane.tilt;
    now[Reading::swing_turn] = swing.turn;
    now[Reading::swing_across] = aside * cos_degrees(swing.plane.tilt);
    now[Reading::swing_height] = -aside * sin_degrees(swing.plane.tilt);
    now[Reading::swing_yaw] = wrap_degrees(plane.yaw - actor.yaw);
    now[Reading::swing_pitch] = plane.pitch;
    now[Reading::swing_leap] = running.attack->leap;
}

void read_attack(Situation& now, const RunningAttack& running, const Actor& actor, bool is_2d) {
    const Attack& attack = *running.attack;
    const AttackRun& run = *running.run;
    const bool charges = run.stage == AttackStage::charge;
    now[Reading::attack_stage] =
        charges ? share_of(run.elapsed, attack.windup) : static_cast<float>(run.stage) + running.stage_phase();
    now[Reading::charging] = charges ? 1 : 0;
    now[Reading::charged] = attack.charge > 0 ? share_of(run.charged, attack.charge) : 0;
    now[Reading::unblockable] = attack.unblockable ? 1 : 0;
    if (attack.shot) now[Reading::look] = run.pitch;  // a lock-on may be aiming it
    // A gun kicks as briefly, however long its recovery is.
    if (attack.shot && run.has_struck() && attack.active + attack.recovery > Gun::recoil_time)
        now[Reading::recoil] = 1 - share_of(run.elapsed - attack.windup, Gun::recoil_time);
    if (is_swing(attack)) read_swing(now, running, actor, is_2d);
}

void read_dodge(Situation& now, const World& world, const Actor& actor, const Dodge::Active& dodge) {
    const Vec3 way = turned(dodge.direction, -actor.yaw);
    const Move* move = world.tuning<Move>(actor);
    const LockOn::Kept* lock = world.kept<LockOn>(actor);
    const bool faces_look =
        actor.intent.aiming || (lock != nullptr && lock->target) || (move != nullptr && move->face == Move::Face::look);
    now[Reading::forward] = -way.z;
    now[Reading::sideways] = way.x;
    now[Reading::rolling] = dodge.turns && !faces_look ? 1 : 0;
}

}  // namespace

Situation::Situation() {
    (*this)[Reading::always] = 1;
    for (const Reading since :
         {Reading::since_shot, Reading::since_switch, Reading::since_block, Reading::since_parry, Reading::since_hit})
        (*this)[since] = long_ago;
}

Situation situation_of(const World& world, const Actor& actor, const Animation& animation, float scale) {
    Situation now;
    now.movement = animation.locomotion.state;
    now.action = animation.action;
    now.brain = world.state_of(actor, Machine::brain);
    now.team = world.rules().kind_of(actor).team;
    now[Reading::look] = actor.intent.pitch;
    now[Reading::eye_height] = world.rules().body_of(actor).eye().y / scale;
    now[Reading::stunned] = actor.alive && actor.stun.running() ? 1 : 0;
    read_movement(now, world, actor, animation.locomotion, scale);
    read_terrain(now, world, actor, animation.locomotion);
    read_clip(now, animation);
    read_abilities(now, world, actor);
    now.clip = animation.attack_clip;
    now.afflictions = afflictions_of(world.rows<Statuses>(), actor.id);
    now[Reading::guarding] = animation.guarding ? 1 : 0;
    if (const Attacks::Kept* kept = world.kept<Attacks>(actor)) now.weapon = kept->in_hand;
    if (const RunningAttack running = actor.alive ? running_attack(world, actor) : RunningAttack{})
        read_attack(now, running, actor, world.rules().is_2d());
    if (world.active<Reload>(actor) != nullptr) forget_attack(now);
    if (const Dodge::Active* dodge = world.active<Dodge>(actor)) read_dodge(now, world, actor, *dodge);
    if (now[Reading::forward] != 0 || now[Reading::sideways] != 0)
        now[Reading::heading] = yaw_of({now[Reading::sideways], 0, -now[Reading::forward]});
    return now;
}

void forget_attack(Situation& situation) {
    for (const Reading reading :
         {Reading::attack, Reading::attack_phase, Reading::windup, Reading::recoil, Reading::swinging})
        situation[reading] = 0;
}

const Attack* attack_about(const World& world, ActorId owner, const Event& event) {
    const Actor* actor = event.about ? world.find(owner) : nullptr;
    return actor != nullptr ? find_attack(world.rules().kind_of(*actor), event.about) : nullptr;
}

bool is_status_damage(const World& world, const Event& event) {
    const Statuses* statuses = world.rules().systems().find<Statuses>();
    if (statuses == nullptr || find_entry(statuses->list, event.about) == nullptr) return false;
    // An attack may share its name with the status that it inflicts.
    const Actor* victim = world.find(event.actor);
    const Health::Kept* health = victim != nullptr ? world.kept<Health>(*victim) : nullptr;
    return attack_about(world, event.by, event) == nullptr || health == nullptr ||
           health->impact.left < world.tuning<Health>(*victim)->impact_time;
}

bool is_labelled(std::string_view label, std::string_view name) {
    return label.size() == name.size() && !name.empty() && SDL_strncasecmp(label.data(), name.data(), name.size()) == 0;
}

}  // namespace lunge::app
