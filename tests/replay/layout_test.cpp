// Saves and recordings hold these structs as their bytes. A new field goes at the end of its struct, and of its line
// here. Any other change needs a new version, and a reader for the old one.

#include <gtest/gtest.h>

#include "lunge/ai/airways.hpp"
#include "lunge/ai/alert.hpp"
#include "lunge/ai/aviator.hpp"
#include "lunge/ai/back_off.hpp"
#include "lunge/ai/blockages.hpp"
#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/cover.hpp"
#include "lunge/ai/doors.hpp"
#include "lunge/ai/follow.hpp"
#include "lunge/ai/hop.hpp"
#include "lunge/ai/rides.hpp"
#include "lunge/ai/rush.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/spread.hpp"
#include "lunge/ai/suspicion.hpp"
#include "lunge/ai/turns.hpp"
#include "lunge/combat/ammunition.hpp"
#include "lunge/combat/animation.hpp"
#include "lunge/combat/contact.hpp"
#include "lunge/combat/dodge.hpp"
#include "lunge/combat/guard.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/combat/health.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/combat/laser.hpp"
#include "lunge/combat/lock_on.hpp"
#include "lunge/combat/melee.hpp"
#include "lunge/combat/phases.hpp"
#include "lunge/combat/projectiles.hpp"
#include "lunge/combat/pulse.hpp"
#include "lunge/combat/statuses.hpp"
#include "lunge/combat/sweeps.hpp"
#include "lunge/combat/threats.hpp"
#include "lunge/io/scene.hpp"
#include "lunge/logic/drops.hpp"
#include "lunge/logic/pickups.hpp"
#include "lunge/logic/spawning.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/logic/variables.hpp"
#include "lunge/logic/volumes.hpp"
#include "lunge/move/dash.hpp"
#include "lunge/move/energy.hpp"
#include "lunge/move/footsteps.hpp"
#include "lunge/move/grapple.hpp"
#include "lunge/move/hover.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/momentum.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/slide.hpp"
#include "lunge/move/slow.hpp"
#include "lunge/move/stamina.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/move/teleport.hpp"
#include "lunge/move/wall.hpp"
#include "lunge/move/wall_run.hpp"
#include "lunge/vr/blade.hpp"
#include "nav/spans.hpp"
#include "replay/rescue.hpp"
#include "sim/state.hpp"

namespace lunge::test {
namespace {

// "f" for a float, "u" or "i" for a whole number, "e" for an enum, "b" for a flag, or else "s"; and then its size.
template <class T>
std::string shape_of() {
    const char* sort =
        std::is_floating_point_v<T> ? "f" : (std::is_unsigned_v<T> ? "u" : (std::is_integral_v<T> ? "i" : "s"));
    return (std::is_enum_v<T> ? "e" : (std::is_same_v<T, Flag> ? "b" : sort)) + std::to_string(sizeof(T));
}

struct PinnedField {
    const void* place = nullptr;
    std::size_t size = 0;
    std::string shape;
};

// The fields must fill the struct, in this order.
void check_layout(const char* name, const void* start, std::size_t size, const std::string& wanted,
                  const std::vector<PinnedField>& fields) {
    std::string shape;
    std::size_t offset = 0;
    for (const PinnedField& field : fields) {
        EXPECT_EQ(field.place, static_cast<const std::byte*>(start) + offset)
            << name << " has moved the field after: " << shape;
        offset += field.size;
        shape += (shape.empty() ? "" : " ") + field.shape;
    }
    EXPECT_EQ(offset, size) << name << " has a field that is not pinned";
    EXPECT_EQ(shape, wanted) << name;
}

template <class... Fields>
std::vector<PinnedField> fields_of(const Fields&... fields) {
    return {{&fields, sizeof fields, shape_of<Fields>()}...};
}

#define PIN(Type, shape, ...)                                             \
    {                                                                     \
        const Type v{};                                                   \
        check_layout(#Type, &v, sizeof v, shape, fields_of(__VA_ARGS__)); \
        pinned.push_back(DataType::of<Type>().start);                     \
    }

using Pinned = std::vector<void (*)(std::byte*)>;

TEST(Layout, OfTheWorldTheLevelAndEffects) {
    Pinned pinned;
    PIN(Vec2, "f4 f4", v.x, v.y);
    PIN(Vec3, "f4 f4 f4", v.x, v.y, v.z);
    PIN(Rotation, "f4 f4 f4 f4", v.x, v.y, v.z, v.w);
    PIN(Bounds, "s12 s12", v.min, v.max);
    PIN(Timer, "f4", v.left);
    PIN(Random, "u8", v.state);
    PIN(ActorId, "u4 u4", v.slot, v.generation);
    PIN(Team, "u4", v.id);
    PIN(Buttons, "u8", v.bits);
    PIN(Intent, "s8 f4 f4 s8 s8 b4 s12 s12 s12 s8", v.move, v.yaw, v.pitch, v.held, v.pressed, v.aiming, v.aim_origin,
        v.throw_velocity, v.root_motion, v.tilt);
    PIN(MotorState, "s12 s12 s12 s12 s12 u4 u4 b4 u4 u4", v.position, v.remainder, v.velocity, v.ground_normal,
        v.ground_velocity, v.ground, v.crushed_by, v.grounded, v.ground_surface, v.grip);
    PIN(Header, "u8 f8 s8 e4 u4 u8 f4 f4 s4 s4", v.tick, v.time, v.random, v.outcome, v.spawned, v.colliders_added,
        v.time_scale, v.rate, v.hit_stop, v.way_on);
    PIN(Collider, "u8 u4 u4 u4 s12 s16 s12 s12 s16 s24 b4 f4 f8 b4 u4", v.user, v.id, v.shape, v.surface, v.position,
        v.rotation, v.scale, v.last_position, v.last_rotation, v.reach, v.open, v.opened, v.halted_for, v.halted,
        v.unused);
    PIN(HeldPost, "s8 u4 u4 s128", v.source, v.type, v.size, v.payload);
    PIN(Foothold, "i4 b4 b4", v.solids, v.overlaps, v.is_safe);
    PIN(Route, "s36 s12 s4 u1 u1 u1 i1", v.corners, v.goal, v.fresh, v.count, v.ends, v.in_use, v.detour);
    PIN(Steering::Yield, "s8 f4 u4 s4", v.asker, v.yaw, v.rank, v.left);
    PIN(Triangle, "s12 s12 s12 u4", v.a, v.b, v.c, v.surface);
    PIN(Motion, "s12 f4 s12 s12 f4 s12", v.travel, v.speed, v.origin, v.spin, v.head_start, v.swing);
    PIN(CapsuleShape, "f4 f4 f4 f4", v.radius, v.height, v.step_height, v.max_slope);
    PIN(Link, "s12 s12 s12 e4 f4 u4 f4 u4", v.from, v.take_off, v.to, v.type, v.delay, v.platform, v.yaw, v.throws);
    PIN(Barrier, "s12 s12 f4 f4", v.start, v.end, v.height, v.radius);
    PIN(Spans::Column, "f4 u4", v.height, v.door);
    PIN(Damage, "f4 s12 s12 e4 s28 b4", v.amount, v.from, v.knock, v.sort, v.traits, v.flinches);
    PIN(HitTraits, "s4 s4 s4 f4 f4 f4 b4", v.attack, v.type, v.inflicts, v.poise, v.launch, v.hit_stop, v.unblockable);
    PIN(GiveItem, "s4 i4", v.item, v.count);
    PIN(TakeInHand, "s4", v.weapon);
    PIN(GuardStrain, "f4", v.stamina);
    PIN(Inflict, "s8 s4 s8", v.victim, v.status, v.by);
    using Counts = NamedValues<int, 2>;
    PIN(Counts, "u4 s16", v.count, v.entries);
    PIN(Counts::Entry, "s4 i4", v.name, v.value);
    PIN(Kill, "s12", v.position);
    PIN(Relocate, "s12 f4 s12", v.position, v.yaw, v.velocity);
    PIN(Stun, "f4", v.seconds);
    PIN(Impulse, "s12", v.velocity);
    PIN(TimeScale, "f4", v.scale);
    PIN(HitStop, "f4", v.seconds);
    PIN(SetDoor, "u4 b4", v.door, v.open);
    PIN(Gift, "f4 f4", v.health, v.energy);
    PIN(Noise, "s12 f4 s4", v.position, v.reach, v.team);
    PIN(SetHealth, "f4", v.value);
    PIN(SetStamina, "f4", v.value);
    PIN(SetEnergy, "f4", v.value);
    PIN(NameId, "u4", v.id);
    PIN(Modifier, "s4 s4 f4 f4 f4", v.source, v.number, v.scale, v.add, v.seconds);
    PIN(ActiveModifier, "s8 s20", v.actor, v.modifier);
    PIN(Pickup, "s12 s12 f4 f4 f4 f4 f4 f4 u8 s8 s16", v.position, v.velocity, v.health, v.energy, v.radius, v.gravity,
        v.delay, v.lifetime, v.user, v.give, v.change);
    PIN(ChangeVariable, "s4 b4 f8", v.variable, v.sets, v.value);
    PIN(SetRunning, "s4 b4", v.what, v.running);
    PIN(RemovePickup, "u8", v.user);
    PIN(EndClip, "u4", v.unused);
}

TEST(Layout, OfEveryKeptActiveAndRow) {
    Pinned pinned;
    PIN(Move::Kept, "s4 s4 f4 s12", v.weightless, v.stick_lock, v.since_jump, v.thrown);
    PIN(Jump::Kept, "s4 s4 i4 s12 s4", v.coyote, v.buffer, v.air_jumps_used, v.lift, v.lift_left);
    PIN(Jump::Active, "b4 b4 b4 s4 s12", v.launched, v.cut, v.in_air, v.hang, v.run);
    PIN(Stamina::Kept, "f4 b4 s4", v.value, v.exhausted, v.regen_wait);
    PIN(Energy::Kept, "f4 s4", v.value, v.regen_wait);
    PIN(Hover::Kept, "f4", v.altitude);
    PIN(Dash::Kept, "s4 i4", v.cooldown, v.used);
    PIN(Dash::Active, "s12 s4 b4", v.direction, v.left, v.counted);
    PIN(Wall::Kept, "s12 f4 f4 u4 b4 s4", v.normal, v.gap, v.lean, v.collider, v.touching, v.coyote);
    PIN(Wall::Active, "b4 b4", v.clinging, v.climbing);
    PIN(Ledge::Kept, "s4 b4", v.regrab, v.told_to_end);
    PIN(Ledge::Active, "e4 f4 s12 s12 s12 f4 b4 f4 f4 f4 f4", v.step, v.elapsed, v.normal, v.corner, v.hang, v.shimmy,
        v.refused, v.rise, v.across, v.drop, v.shortened);
    PIN(Ladder::Kept, "s4", v.regrab);
    PIN(Ladder::Active, "s12 s24 b4", v.facing, v.mantle, v.leaving);
    PIN(Mantle, "s12 f4 f4 f4", v.way, v.rise, v.across, v.drop);
    PIN(Swim::Kept, "f4 s4 b4 b4", v.breath_used, v.next_hurt, v.submerged, v.is_deep);
    PIN(Swim::Active, "b4 s24", v.diving, v.mantle);
    PIN(Aviator::Kept, "f4 f4 s4 s4 s4 u4 b4 b4 b4 s12 s4", v.climb, v.stalled, v.glance, v.rest, v.squeeze, v.doors,
        v.routed, v.falls_short, v.taking_off, v.swerve, v.swerving);
    PIN(Airways::Wingspan, "f4 f4 b4", v.radius, v.height, v.swims);
    PIN(WallRun::Kept, "s12 f4", v.normal, v.used);
    PIN(WallRun::Active, "f4 f4", v.side, v.done);
    PIN(Slide::Kept, "b4", v.lowered);
    PIN(Momentum::Kept, "s12 s4", v.velocity, v.left);
    PIN(Grapple::Kept, "s4", v.cooldown);
    PIN(Grapple::Active, "s12 s12 u4 u4 s8 b4 b4 s4 f4 s12 b4", v.point, v.normal, v.collider, v.surface, v.victim,
        v.catches, v.taut, v.left, v.rope, v.expected, v.follows);
    PIN(Teleport::Kept, "s12 s12 s4 s4", v.marker, v.velocity, v.flight, v.cooldown);
    PIN(Slow::Kept, "b4", v.spent);
    PIN(Footsteps::Kept, "f4", v.walked);
    PIN(Health::Kept, "f4 s4 s4 s4 f4 f4 s4", v.value, v.invulnerable, v.impact, v.regen_wait, v.peak, v.poise_lost,
        v.poise_wait);
    PIN(AttackRun, "f4 e4 f4 f4 s12 s4 s4 u4 f4 u1 u1 u1 u1", v.elapsed, v.stage, v.yaw, v.pitch, v.end, v.next_hit,
        v.attack, v.serial, v.charged, v.button, v.repeats, v.released, v.has_hit);
    PIN(Melee::Kept, "f4", v.wait);
    PIN(Gun::Kept, "f4", v.wait);
    PIN(Gun::Active, "s48", static_cast<const AttackRun&>(v));
    PIN(Laser::Kept, "f4", v.wait);
    PIN(Laser::Active, "s48", static_cast<const AttackRun&>(v));
    PIN(Attacks::Kept, "s8 s8 s4 s4 s4 s4 s4 u4 f4 f4 u4 u4 s260 s260", v.buffered, v.held_before, v.buffer, v.in_hand,
        v.switching_to, v.chosen, v.follow_up, v.follow_up_button, v.head_start, v.since_attack, v.last_serial,
        v.unused, v.cooldowns, v.spent);
    PIN(Reload::Active, "s4 f4 f4", v.attack, v.elapsed, v.length);
    PIN(Items::Kept, "s516", v.counts);
    PIN(Guard::Kept, "f4 f4 b4", v.since_press, v.between_presses, v.raised);
    PIN(Dodge::Kept, "s4 b4", v.cooldown, v.rolling);
    PIN(Dodge::Active, "s12 f4 b4", v.direction, v.elapsed, v.turns);
    PIN(LockOn::Kept, "s8 f4 f4 f4 s4", v.target, v.hidden, v.look_yaw, v.flick, v.switch_wait);
    PIN(ContactDamage::Kept, "s4", v.wait);
    PIN(Phases::Kept, "u4", v.passed);
    PIN(Pulse::Kept, "s4", v.cooldown);
    PIN(Animator::Kept, "f4 f4 f4 s4 u4", v.since_landing, v.landing_speed, v.fall_speed, v.idle, v.fidget);
    PIN(Sight::Kept, "s8 s12 s4 s4", v.target, v.last_seen, v.remembered, v.next_test);
    PIN(Hearing::Kept, "s12 s4", v.last_heard, v.remembered);
    PIN(Suspicion::Kept, "s8 s12 f4 s4 s4 b4 b4", v.foe, v.place, v.meter, v.full, v.stare, v.in_view, v.has_spotted);
    PIN(Alert::Kept, "s4 s4 s44 b4", v.next_call, v.fight, v.hit, v.was_hit);
    PIN(Clue, "s12 s12 e4 s8 s8", v.place, v.velocity, v.source, v.foe, v.caller);
    PIN(Investigation::Kept, "s44 e4 u4 u4 s12 s12 f4 f4 f4 s4 b4 b4", v.clue, v.step, v.serial, v.places, v.goal,
        v.milestone, v.stalled, v.seconds, v.yaw, v.fresh, v.has_asked, v.is_off_post);
    PIN(ReturnToPost::Active, "s4", v.turning);
    PIN(SearchClaim, "s12 s8 u4 s4", v.place, v.searcher, v.serial, v.team);
    PIN(Brain::Kept, "s12 f4 u4", v.home, v.home_yaw, v.waypoint);
    PIN(Steering::Kept, "s56 s20 u4", v.route, v.yield, v.link);
    PIN(Follow::Kept, "s8 s8 s12 s4 f4 b4 s4 s12", v.leader, v.quarry, v.goal, v.next_look, v.seconds_apart, v.lost,
        v.provoked, v.hit_from);
    PIN(Follow::Active, "s12 s12 s4 f4 e4", v.spot, v.anchor, v.review, v.seconds_stalled, v.step);
    PIN(Doorkeeper::Row, "u4 s4", v.leaf, v.left);
    PIN(Hop::Kept, "s4", v.cooldown);
    PIN(Hop::Active, "s12 s4", v.landing, v.take_off);
    PIN(CoverPlace, "s12 s12 b4", v.hide, v.peek, v.crouches);
    PIN(Cover::Kept, "s28 e4 s8 s12 s4 s4 s4 s4 b4 b4", v.place, v.step, v.foe, v.shunned, v.next_look, v.patience,
        v.rest, v.burst, v.shooting, v.has_shunned);
    PIN(Cover::Active, "b4", v.attacks);
    PIN(CoverClaims::Row, "s8 s12 f4", v.owner, v.point, v.radius);
    PIN(BackOff::Active, "s12 s4 s4 s4 b4", v.goal, v.next_look, v.run, v.wait, v.has_goal);
    PIN(Bearings, "f4 f4", v.side, v.way_in);
    PIN(Spread::Kept, "e4 s8 s12 s12 s8 s4 s4 b4 b4", v.step, v.foe, v.anchor, v.via, v.bearings, v.next_look,
        v.patience, v.has_side, v.chooses_again);
    PIN(Spread::Active, "s4 b4", v.run, v.attacks);
    PIN(TakenSide, "s8 s8 s8 f4 b4 b4 b4", v.member, v.foe, v.bearings, v.away, v.has_side, v.wants_to_choose,
        v.may_choose);
    PIN(Rush::Kept, "s4", v.cooldown);
    PIN(Rush::Active, "f4 s4 b4", v.yaw, v.left, v.running);
    PIN(Engage::Active, "b4", v.has_faced);
    PIN(Defend::Active, "s8 s12 u4 s4 u4", v.held, v.from, v.pressed_for, v.left, v.unused);
    PIN(Encircle::Active, "f4 s4", v.side, v.committed);
    PIN(Wander::Active, "s12 s4 b4", v.goal, v.turn, v.going_home);
    PIN(Patrol::Active, "s12 s4 b4", v.goal, v.pause, v.outward);
    PIN(Roam::Active, "s4", v.turn);
    PIN(Crossing, "s12 f4 f4 f4 s4 e2 u1 e1", v.to, v.yaw, v.run, v.leap, v.left, v.step, v.type, v.shown);
    PIN(Transfer, "u4 f4 s4 b4 b4", v.gangway, v.beyond, v.left, v.has_flown, v.gave_up);
    PIN(StandClear::Active, "s12 s4", v.refuge, v.left);
    PIN(Gangway, "s12 s12 s12 s12 u4 f4 f4 f4 f4 u2 u2 e1 e1 u1 u1", v.shore, v.inland, v.deck, v.inboard, v.platform,
        v.span, v.opens, v.open_for, v.seconds, v.floor, v.deck_part, v.way, v.manner, v.shore_room, v.deck_room);
    PIN(Projectile, "s12 s12 f4 f4 f4 s8 s4 f4 s28 f4 f4 i4 b4 b4 s8 f4", v.position, v.velocity, v.gravity, v.damage,
        v.seconds_left, v.owner, v.team, v.knockback, v.traits, v.bounce, v.splash, v.pierce, v.fused, v.hitscan,
        v.last, v.age);
    PIN(Struck, "s8 s8 u4", v.attacker, v.victim, v.serial);
    PIN(Threat, "s8 s8 s12 f4 f4 f4 u4 b4 b4", v.victim, v.by, v.from, v.seen, v.arrives, v.ends, v.serial,
        v.unblockable, v.flies);
    PIN(Affliction, "s8 s8 s4 f4 f4 u4", v.victim, v.by, v.status, v.seconds_left, v.unpaid, v.deaths);
    PIN(Wave, "s12 f4 f4 f4 f4 s12", v.origin, v.range, v.speed, v.fade, v.age, v.focus);
    PIN(TrackedPose, "s12 s16", v.position, v.rotation);
    PIN(HeadInput, "f4 s16 s12 f4 b4 b4 e4", v.height, v.rotation, v.step, v.turn, v.ducks, v.recenters, v.main_hand);
    PIN(HandInput, "e4 s28 s28 s12 s12 b4", v.hand, v.grip, v.aim, v.velocity, v.spin, v.is_busy);
    PIN(ThrowInput, "e4 e4 s12 s12 f4", v.hand, v.button, v.position, v.velocity, v.assist);
    PIN(BlinkInput, "s12", v.offset);
    PIN(VrBody::Release, "s12 s12 e4 s4", v.position, v.velocity, v.button, v.patience);
    PIN(VrBody::Kept, "s48 s176 s8 s128 u4 s12 s12 f4 f4 f4 f4 b4 f4 s12 f4 f4", v.head, v.hands, v.has_hand,
        v.releases, v.freshness, v.lean, v.followed, v.sunk, v.sinking_to, v.lag, v.lag_speed, v.was_grounded,
        v.lowered, v.blink, v.blinked, v.astray);
    PIN(Hitbox, "s12 s12 f4", v.from, v.to, v.radius);
    PIN(SweptHitbox, "s28 s28", v.before, v.after);
    PIN(Deflector, "s56 b4", v.hitbox, v.returns);
    PIN(Blade::Victim, "u4 s4", v.generation, v.wait);
    PIN(Blade::Kept, "s56 s28 b4 b4 s12 f4 f4 u4 s256", v.sweep, v.last, v.is_drawn, v.is_in_a_wall, v.tip_velocity,
        v.swing, v.swing_time, v.serial, v.victims);
    PIN(Turn, "s8 s8 e4 f4 u4", v.attacker, v.target, v.step, v.seconds, v.crowd);
    PIN(Blockages::Row, "s32 s12 s12 f4 f4", v.barrier, v.point, v.normal, v.seconds_there, v.seconds_gone);
    PIN(Spawning::Row, "u4 u4 u4 f4 b4 b4 i4", v.made, v.alive, v.rounds, v.waited, v.begun, v.blocked, v.told);
    PIN(Triggers::Row, "b4 f4", v.happened, v.seconds_unheld);
    PIN(Volumes::Row, "s8 u8 u8", v.actor, v.user, v.volume);
    PIN(Pickups::Row, "s12 u4 s80", v.moved, v.ground, v.pickup);
    PIN(Variables::Row, "s4 u4 f8", v.variable, v.unused, v.value);
    PIN(Drops::Kept, "s12", v.safe_ground);

    const auto expect_pinned = [&pinned](Name name, const DataType& type) {
        EXPECT_TRUE(type.size == 0 || std::ranges::count(pinned, type.start) > 0) << name.text();
    };
    const Catalog catalog = standard_catalog();
    for (const Part& part : catalog.parts) {
        expect_pinned(part.type().name, part.type().kept);
        expect_pinned(part.type().name, part.type().active);
    }
    for (const System& system : catalog.systems) expect_pinned(system.type().name, system.type().row);
}

template <class... Values>
constexpr bool count_from_0(Values... values) {
    int next = 0;
    return ((static_cast<int>(values) == next++) && ...);
}

// Enums are stored as their numbers, so a new value goes last.
static_assert(count_from_0(Outcome::playing, Outcome::won, Outcome::lost));
static_assert(count_from_0(Effect::Audience::target, Effect::Audience::everyone, Effect::Audience::systems,
                           Effect::Audience::input));
static_assert(count_from_0(Follow::Active::Step::trail, Follow::Active::Step::step_aside, Follow::Active::Step::stand));
static_assert(count_from_0(Hand::left, Hand::right));
static_assert(count_from_0(Zone::Type::goal, Zone::Type::hazard, Zone::Type::checkpoint, Zone::Type::pickup,
                           Zone::Type::slow, Zone::Type::ladder, Zone::Type::volume, Zone::Type::water,
                           Zone::Type::launch));
static_assert(count_from_0(Button::jump, Button::sprint, Button::careful, Button::crouch, Button::dash, Button::grab,
                           Button::grapple, Button::attack, Button::fire, Button::teleport, Button::pulse, Button::slow,
                           Button::heavy, Button::block, Button::dodge, Button::lock_on, Button::reload,
                           Button::next_weapon, Button::use) &&
              Buttons::first_own == 24);
static_assert(count_from_0(AttackStage::windup, AttackStage::active, AttackStage::recovery, AttackStage::charge));
static_assert(count_from_0(Damage::Sort::other, Damage::Sort::melee, Damage::Sort::shot, Damage::Sort::beam,
                           Damage::Sort::blast, Damage::Sort::status));
static_assert(count_from_0(Clue::Source::noise, Clue::Source::glimpse, Clue::Source::lost_target, Clue::Source::hit,
                           Clue::Source::call));
static_assert(count_from_0(Investigation::Step::none, Investigation::Step::has_target, Investigation::Step::going,
                           Investigation::Step::looking));
static_assert(count_from_0(Ledge::Step::grab, Ledge::Step::hold, Ledge::Step::climb));
static_assert(count_from_0(Link::Type::drop, Link::Type::jump, Link::Type::climb, Link::Type::flight,
                           Link::Type::ladder, Link::Type::swim, Link::Type::launch, Link::Type::ride, Link::Type::dash,
                           Link::Type::wall_jump, Link::Type::vault));
static_assert(count_from_0(Crossing::Step::line_up, Crossing::Step::run, Crossing::Step::air, Crossing::Step::land));
static_assert(count_from_0(Turn::Step::resting, Turn::Step::waiting, Turn::Step::granted, Turn::Step::swinging));

}  // namespace
}  // namespace lunge::test
