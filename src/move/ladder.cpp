#include "lunge/move/ladder.hpp"

#include "lunge/move/jump.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/move.hpp"
#include "rungs.hpp"

namespace lunge {
namespace {

constexpr float firm_push = 0.5F;  // of the stick
constexpr float rung_pull = 12;    // per second, toward the middle of the rungs

bool can_descend(const Self& self, const Bounds& rungs) {
    const MotorState& motor = self.actor().motor;
    return !motor.grounded || (self.position().y > rungs.min.y + rung_gap && self.fits(self.position() - up(rung_gap)));
}

void pass_down_through_a_plank(Self& self) {
    MotorState& motor = self.actor().motor;
    const float step = std::max(rung_gap, -motor.velocity.y * self.dt);
    const float ahead = step + rung_gap / 2;  // a step that ends right on the plank would land there
    const std::optional<CastHit> plank = self.cast(self.position(), up(-ahead));
    if (!plank) return;
    const std::optional<Rungs> rungs = ladder_at(self, self.position() - up(plank->fraction * ahead));
    if (!rungs || plank->point.y <= rungs->min.y + rung_gap) return;
    const float through = plank->fraction * ahead + rung_gap;
    if (!self.shift(up(-through))) return;
    motor.grounded = false;
    motor.velocity.y = -std::max(0.0F, step - through) / self.dt;
}

// What it stands on or grips may be carrying it already.
Vec3 carry_by(const Self& self, const std::optional<Rungs>& rungs) {
    return rungs ? rungs->travel - (self.carried_position() - self.position()) : Vec3{};
}

// A ladder is as good as the ground to jump from. Returns whether it does.
bool jumps_off(const Ladder& ladder, Self& self) {
    refill_air_moves(self);
    allow_ground_jump(self);
    if (self.tuning<Jump>() != nullptr && asks_to_jump(self))
        self.kept(ladder).regrab = {std::max(ladder.regrab_time, self.dt)};
    return self.kept(ladder).regrab.running();
}

// As on leaving a platform.
void leave_with(Self& self, Vec3 carry) {
    MotorState& motor = self.actor().motor;
    if (!motor.grounded) motor.velocity = Vec3{carry.x, std::max(0.0F, carry.y), self.is_2d() ? 0 : carry.z} / self.dt;
}

void pass_ledges_by(Self& self) {
    if (Ledge::Kept* ledge = self.kept<Ledge>()) ledge->regrab = {std::max(ledge->regrab.left, 2 * self.dt)};
}

bool climb_in_2d(const Ladder& ladder, Self& self) {
    const std::optional<Rungs> rungs = ladder_at(self, self.position());
    const Vec2 stick = self.intent().move;
    MotorState& motor = self.actor().motor;
    const float to_the_top = rungs ? rungs->max.y + rung_gap / 4 - self.position().y : 0;
    const bool at_an_end = !rungs ||
                           (stick.y < 0 ? !can_descend(self, *rungs) : motor.grounded && stick.y < firm_push) ||
                           (stick.y > 0 && to_the_top < rung_gap / 8);
    const bool steps_off = std::abs(stick.x) >= firm_push && std::abs(stick.y) < firm_push;
    motor.velocity = {};
    const Vec3 carry = carry_by(self, rungs);
    if (jumps_off(ladder, self) || at_an_end || steps_off) {
        leave_with(self, carry);
        return false;
    }
    pass_ledges_by(self);
    motor.velocity.y = std::min(std::clamp(stick.y, -1.0F, 1.0F) * ladder.speed, to_the_top / self.dt);
    if (stick.y < 0) pass_down_through_a_plank(self);
    self.actor().intent.root_motion += carry;
    self.actor().intent.root_motion.x += (rungs->center().x - self.position().x) * std::min(1.0F, rung_pull * self.dt);
    return true;
}

// Up the ladder and to its right, each from -1 to 1. A stick that is only roughly toward the wall climbs straight.
Vec2 climbing_stick(const Self& self, Vec3 facing) {
    const Vec3 stick = stick_direction(self);
    const float toward = dot(stick, facing);
    if (asks_to_go_down(self)) return {0, -1};
    if (std::abs(toward) < firm_push * length(stick)) return {dot(stick, cross(facing, up())), 0};
    return {0, toward > 0 ? length(stick) : -length(stick)};
}

// The floor to step onto. A floor that the ladder goes on past is not one, until the ladder ends.
std::optional<MantlePlan> way_off(const Self& self, const Rungs& rungs, Vec3 facing, float stride) {
    constexpr float widest_step = 0.8F;
    const Vec3 stick = stick_direction(self);
    const float height = self.body().height;
    const float to_the_top = rungs.max.y - self.position().y;
    if (stick == Vec3{} || asks_to_go_down(self) || to_the_top > height + short_ladder) return std::nullopt;
    const bool is_at_the_top = to_the_top < rung_gap;
    const bool is_forward = climbing_stick(self, facing).y > 0;
    // Through a hatch the floor is beside the ladder, or at the climber's back.
    if (!is_forward && (!is_at_the_top || self.actor().motor.grounded)) return std::nullopt;
    const std::optional<MantlePlan> plan =
        plan_mantle(self, {is_forward ? facing : normalized(stick), widest_step, is_at_the_top ? -2 * height : 0,
                           std::min(stride, std::max(0.0F, to_the_top)) + short_ladder + rung_gap});
    if (plan && to_the_top - plan->height < height) return plan;
    if (is_at_the_top && is_forward) {
        self.explain(Ladder::name, [] { return "no way off: there is no floor with room to stand at the top"; });
    }
    return std::nullopt;
}

// The level move that keeps it against the rungs and between the rails, and takes it out round a lip overhead.
Vec3 keep_to_the_rungs(const Self& self, const Rungs& rungs, Vec3 facing, float rise) {
    constexpr float widest_lip = 0.25F;
    const float radius = self.body().radius;
    const float share = std::min(1.0F, rung_pull * self.dt);
    const Vec3 feet = self.carried_position();
    const Vec3 ahead = up(std::max(0.0F, rise) + rung_gap);
    if (rise > 0 && self.cast(feet, ahead))
        return self.cast(feet - facing * widest_lip, up(radius)) ? Vec3{} : -facing * (widest_lip * share);
    const Vec3 to_it = flat(rungs.center() - self.position());
    const std::optional<CastHit> wall = self.cast(feet + up(std::max(0.0F, rise)), facing * (2 * radius));
    const float gap = wall ? wall->fraction * 2 * radius - rung_gap : dot(to_it, facing) - radius;
    const Vec3 right = cross(facing, up());
    const float room = std::max(0.0F, rungs.half_width(right) - radius);
    const float aside = rise != 0 ? dot(to_it, right) - std::clamp(dot(to_it, right), -room, room) : 0;
    return (facing * std::max(0.0F, gap) + right * aside) * share;
}

bool is_off_the_side(const Self& self, const Rungs& rungs, Vec3 facing) {
    const Vec3 right = cross(facing, up());
    return std::abs(dot(rungs.center() - self.position(), right)) > rungs.half_width(right) + self.body().radius;
}

bool climb_in_3d(const Ladder& ladder, Self& self, Ladder::Active& active) {
    constexpr float sideways_share = 0.5F;
    constexpr float leap_lock = 0.2F;  // seconds for which the stick cannot bring it back
    const Move* move = self.tuning<Move>();
    if (move == nullptr) return false;
    Actor& actor = self.actor();
    const std::optional<Rungs> rungs = ladder_at(self, self.position());
    if (rungs) active.facing = normalized(flat(rungs->turn * active.facing), active.facing);
    pass_ledges_by(self);
    move->turn_to(self, active.leaving ? active.mantle.way : active.facing);
    if (active.mantle.advance(self, ladder.speed)) return true;
    if (active.leaving) return false;

    const Vec2 stick = climbing_stick(self, active.facing);
    const Vec3 carry = carry_by(self, rungs);
    const bool jumps = jumps_off(ladder, self);
    actor.motor.velocity = {};
    // On the way on, it may still be standing on the brink.
    const bool has_landed = actor.motor.grounded && stick.y <= 0 && self.cast(self.carried_position(), up(-rung_gap));
    if (jumps || !rungs || has_landed || is_off_the_side(self, *rungs, active.facing)) {
        leave_with(self, carry);
        if (!jumps) {
            self.kept(ladder).regrab = {self.dt};  // so that another state has this tick
            return false;
        }
        actor.motor.velocity -= active.facing * ladder.push_off;
        self.kept(*move).stick_lock = {leap_lock};
        return false;
    }
    const float stride = ladder.speed * self.dt;
    if (const std::optional<MantlePlan> plan = way_off(self, *rungs, active.facing, stride)) {
        active.mantle = plan->begin(self);
        active.leaving = true;
        return active.mantle.advance(self, ladder.speed);
    }
    const float rise = std::min(stick.y * stride, std::max(0.0F, rungs->max.y - self.position().y));
    actor.motor.velocity = up(rise / self.dt) + cross(active.facing, up()) * (stick.x * sideways_share * ladder.speed);
    actor.intent.root_motion += carry + keep_to_the_rungs(self, *rungs, active.facing, rise);
    return true;
}

}  // namespace

std::vector<Field> Ladder::fields() {
    return {number<&Ladder::speed>("speed", "m/s", {0, 1000}, "Speed of climbing up or down a ladder."),
            number<&Ladder::regrab_time>("regrab_time", "s", zero_or_more,
                                         "Time after jumping off before the actor can grab a ladder again."),
            number<&Ladder::push_off>("push_off", "m/s", {0, 1000},
                                      "In 3D, the speed away from the ladder of a jump off it.")};
}

void Ladder::tick(Self& self) const {
    self.kept(*this).regrab.advance(self.dt);
}

bool Ladder::wants(const Self& self) const {
    if (speed == 0 || self.kept(*this).regrab.running()) return false;
    if (!self.is_2d()) {
        // A jump at its foot is an ordinary jump, and a crouch walks by, as it would only climb down again.
        if (is_thrown_upward(self) || (self.actor().motor.grounded && asks_to_jump(self))) return false;
        const std::optional<LadderHold> hold = find_ladder_hold(self);
        return hold && (hold->way_on.running() || !asks_to_go_down(self));
    }
    const Vec2 stick = self.intent().move;
    if (std::abs(stick.y) < firm_push) return false;
    const std::optional<Rungs> rungs = ladder_at(self, self.position());
    return rungs && (stick.y > 0 ? self.position().y < rungs->max.y - rung_gap : can_descend(self, *rungs));
}

Ladder::Active Ladder::enter(Self& self) const {
    const std::optional<LadderHold> hold = self.is_2d() ? std::nullopt : find_ladder_hold(self);
    if (!hold) return {};
    self.actor().motor.grip = hold->collider;
    return {hold->facing, hold->way_on};
}

bool Ladder::update(Self& self, Active& ladder) const {
    return self.is_2d() ? climb_in_2d(*this, self) : climb_in_3d(*this, self, ladder);
}

void Ladder::exit(Self& self, const Active& /*ladder*/) const {
    if (self.actor().motor.grip != fixed_collider) self.actor().motor.let_go();
}

bool faces_a_ladder(const Self& self) {
    const Ladder* ladder = self.tuning<Ladder>();
    return ladder != nullptr && !self.is_2d() && (self.active<Ladder>() != nullptr || ladder->wants(self));
}

}  // namespace lunge
