#include "lunge/move/ladder.hpp"

#include "lunge/move/dash.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

constexpr float firm_push = 0.5F;  // of the stick
constexpr float rung_gap = 0.02F;  // metres: how near to an end is at it

// Where a ladder was as the tick began, which is the moment that the body is at, and how far it then moves.
struct Rungs : Bounds {
    Vec3 travel;
};

// All the ladders that the middle of the body is on, or that its feet stand on top of, as one.
std::optional<Rungs> ladder_at(const Self& self, Vec3 feet) {
    const double before = std::max(0.0, self.time() - self.dt / self.actor().clock_rate);
    const Bounds body{feet - up(rung_gap), feet + up(self.body().height / 2)};
    Rungs all;
    self.for_each_zone_near(body.grown({0, 0, Bounds::infinity}), [&](const Zone& zone) {
        const Vec3 origin = zone.motion.pose_at(before).position;
        const Bounds rungs = zone.bounds.moved(origin);
        if (zone.type != Zone::Type::ladder || !rungs.grown({0, 0, Bounds::infinity}).overlaps(body)) return;
        all.include(rungs);
        all.travel = zone.motion.pose_at(self.time()).position - origin;
    });
    return all.empty() ? std::nullopt : std::optional(all);
}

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

}  // namespace

std::vector<Field> Ladder::fields() {
    return {number<&Ladder::speed>("speed", "m/s", {0, 1000}, "Speed of climbing up or down a ladder."),
            number<&Ladder::regrab_time>("regrab_time", "s", zero_or_more,
                                         "Time after jumping off before the actor can grab a ladder again.")};
}

void Ladder::tick(Self& self) const {
    self.kept(*this).regrab.advance(self.dt);
}

bool Ladder::wants(const Self& self) const {
    const Vec2 stick = self.intent().move;
    if (!self.is_2d() || std::abs(stick.y) < firm_push || speed == 0 || self.kept(*this).regrab.running()) return false;
    const std::optional<Rungs> rungs = ladder_at(self, self.position());
    return rungs && (stick.y > 0 ? self.position().y < rungs->max.y - rung_gap : can_descend(self, *rungs));
}

bool Ladder::update(Self& self) const {
    constexpr float pull = 12;  // per second, toward the middle of the rungs
    const std::optional<Rungs> rungs = ladder_at(self, self.position());
    const Vec2 stick = self.intent().move;
    MotorState& motor = self.actor().motor;
    const float to_the_top = rungs ? rungs->max.y + rung_gap / 4 - self.position().y : 0;
    const bool at_an_end = !rungs ||
                           (stick.y < 0 ? !can_descend(self, *rungs) : motor.grounded && stick.y < firm_push) ||
                           (stick.y > 0 && to_the_top < rung_gap / 8);
    const bool steps_off = std::abs(stick.x) >= firm_push && std::abs(stick.y) < firm_push;
    motor.velocity = {};
    if (Jump::Kept* jump = self.kept<Jump>()) {
        // A ladder is as good as the ground to jump from.
        jump->coyote = {self.tuning<Jump>()->coyote_time + self.dt};
        jump->air_jumps_used = 0;
        if (asks_to_jump(self)) self.kept(*this).regrab = {std::max(regrab_time, self.dt)};
    }
    if (Dash::Kept* dash = self.kept<Dash>()) dash->used = 0;
    // What it stands on may be carrying it already.
    const Vec3 carry = rungs ? rungs->travel - (self.carried_position() - self.position()) : Vec3{};
    if (at_an_end || steps_off || self.kept(*this).regrab.running()) {
        // As on leaving a platform.
        if (!motor.grounded) motor.velocity = Vec3{carry.x, std::max(0.0F, carry.y), 0} / self.dt;
        return false;
    }
    if (Ledge::Kept* ledge = self.kept<Ledge>()) ledge->regrab = {std::max(ledge->regrab.left, 2 * self.dt)};
    motor.velocity.y = std::min(std::clamp(stick.y, -1.0F, 1.0F) * speed, to_the_top / self.dt);
    if (stick.y < 0) pass_down_through_a_plank(self);
    self.actor().intent.root_motion += carry;
    self.actor().intent.root_motion.x += (rungs->center().x - self.position().x) * std::min(1.0F, pull * self.dt);
    return true;
}

}  // namespace lunge
