#include "lunge/move/grapple.hpp"

#include "lunge/move/energy.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/strike.hpp"
#include "lunge/sim/reason_text.hpp"

// The hook only ever sets a velocity, so it cannot pull a body through anything.

namespace lunge {
namespace {

constexpr float least_overshoot = 0.25F;

bool is_ready(const Grapple& grapple, const Self& self) {
    return !self.kept(grapple).cooldown.running() && has_energy(self, grapple.cost);
}

void follow_target(const Self& self, Grapple::Active& hook) {
    if (const Presence* victim = self.find(hook.victim)) {
        hook.point += victim->moved;
    } else if (hook.collider != fixed_collider) {
        const Vec3 moved = self.collision().motion(hook.collider, hook.point);
        hook.normal =
            normalized(hook.normal + self.collision().motion(hook.collider, hook.point + hook.normal) - moved);
        hook.point += moved;
    }
}

void launch(const Grapple& grapple, Self& self, Grapple::Active& hook) {
    const float gravity = self.tuning<Move>()->gravity;
    const Vec3 way = hook.point - self.position();
    float seconds = length(way) / grapple.max_speed;
    Vec3 velocity = normalized(way) * grapple.max_speed;
    if (gravity > 0) {
        const float peak = std::max(way.y, 0.0F) + std::max(grapple.overshoot, least_overshoot);
        const float rising = std::sqrt(2 * peak / gravity);
        seconds = rising + self.tuning<Move>()->seconds_to_fall(peak - way.y);
        velocity = flat(way) / seconds + up(gravity * rising);
    }
    MotorState& motor = self.actor().motor;
    hook.expected = limited(velocity, grapple.max_speed);
    hook.left = {std::min(grapple.hold_time, seconds)};
    // Leaving a platform adds its speed.
    motor.velocity = hook.expected - flat(motor.ground_velocity) - up(std::max(0.0F, motor.ground_velocity.y));
    if (Jump::Kept* jump = self.kept<Jump>()) jump->coyote = {};
}

void fly(Self& self, Grapple::Active& hook) {
    const Move& move = *self.tuning<Move>();
    move.fall(self);
    if (!self.intent().aiming) move.turn_to(self, flat(hook.expected));
    hook.expected += self.actor().velocity_change;
    hook.left.advance(self.dt);
}

bool is_arc_over(const Self& self, const Grapple::Active& hook) {
    constexpr float blocked_by = 1;  // metres a second
    const MotorState& motor = self.actor().motor;
    return !hook.left.running() || motor.grounded || distance(motor.velocity, hook.expected) > blocked_by;
}

Vec3 rope_end(const Self& self) {
    return self.carried_position() + up(self.shape().height / 2);
}

bool is_swing_over(const Self& self, const Grapple::Active& hook) {
    constexpr float longest_stretch = 0.5F;
    constexpr float off_the_surface = 0.05F;
    constexpr float wrapping = 1.5F;  // metres of rope that may bend round what it is hooked to
    const float stretch =
        distance(rope_end(self), hook.point) - hook.rope - length(self.collision().motion(hook.collider, hook.point));
    return !self.intent().held.has(Button::grapple) || stretch > longest_stretch ||
           self.collision().raycast(rope_end(self), hook.point + limited(rope_end(self) - hook.point, wrapping)) ||
           !self.collision().raycast(hook.point + hook.normal * off_the_surface,
                                     hook.point - hook.normal * off_the_surface);
}

// On the ground, a rope only holds the body within a circle. Returns false when it is short and steep enough to lift.
bool tether(const Grapple& grapple, Self& self, Vec3 arm, float rope) {
    constexpr float steep = 0.3F;
    constexpr float rounding = 0.002F;
    const float reach = std::sqrt(std::max(0.0F, rope * rope - arm.y * arm.y));
    if (arm.y < 0 && reach < steep * rope && length(arm) > rope + rounding) return false;
    Actor& actor = self.actor();
    const Vec3 next = flat(arm + (actor.motor.velocity + actor.velocity_change / 2) * self.dt);
    if (length(next) > reach + rounding) {
        actor.motor.velocity = limited((limited(next, reach + rounding) - flat(arm)) / self.dt, grapple.max_speed);
        actor.velocity_change = up(actor.velocity_change.y);
    }
    return true;
}

// Half of the tick's forces, a move that ends on the rope's sphere, and then the other half. That neither gains
// nor loses energy, so a swing is the same at any tick rate.
void swing(const Grapple& grapple, Self& self, Grapple::Active& hook) {
    Actor& actor = self.actor();
    const Vec3 arm = rope_end(self) - hook.point;
    // On the ground it takes in slack, so that it swings from the edge that it runs off.
    if (actor.motor.grounded) hook.rope = std::min(hook.rope, length(arm));
    hook.rope = std::max(hook.rope - grapple.reel_speed * self.dt, std::min(hook.rope, self.body().height));

    Move on_a_rope = *self.tuning<Move>();
    on_a_rope.air_braking = 0;
    on_a_rope.steer(self);
    if (actor.motor.grounded && tether(grapple, self, arm, hook.rope)) return;
    const Vec3 half_change = actor.velocity_change / 2;
    Vec3 middle = actor.motor.velocity / (1 + grapple.swing_drag * self.dt) + half_change;
    Vec3 last = middle + half_change;
    if (length(arm + middle * self.dt) > hook.rope) {
        const Vec3 outward = normalized(arm, up(-1));
        const Vec3 round = limited((middle - outward * dot(middle, outward)) * self.dt, hook.rope);
        const Vec3 next = outward * std::sqrt(std::max(0.0F, hook.rope * hook.rope - dot(round, round))) + round;
        middle = (next - arm) / self.dt;
        last = middle + half_change;
        const Vec3 anchor = self.collision().motion(hook.collider, hook.point) / self.dt;
        last -= normalized(next) * std::max(0.0F, dot(last - anchor, normalized(next)));
    }
    // The motor moves by the mean of the velocities before and after.
    last = limited(last, grapple.max_speed);
    actor.motor.velocity = limited(middle, grapple.max_speed) * 2 - last;
    actor.velocity_change = last - actor.motor.velocity;
}

void wait_for_ropes(Self& self, Grapple::Active& hook) {
    const Move& move = *self.tuning<Move>();
    MotorState& motor = self.actor().motor;
    if (motor.grounded) motor.velocity = {};
    move.fall(self);
    if (!self.intent().aiming) move.turn_to(self, flat(hook.point - self.position()));
    hook.left.advance(self.dt);
}

}  // namespace

bool Grapple::Active::is_valid() const {
    return length(point) + length(expected) + std::abs(rope) < 1e12F && length(normal) < 2;
}

std::vector<Field> Grapple::fields() {
    return {
        number<&Grapple::range>("range", "m", {0, 10000}, "Farthest that the hook reaches."),
        number<&Grapple::delay>("delay", "s", {0, 60},
                                "Time from firing the hook until it pulls. The actor does not walk meanwhile."),
        number<&Grapple::overshoot>("overshoot", "m", {0, 1000},
                                    "Height of an arc's peak above its higher end. Values under 0.25 act as 0.25."),
        number<&Grapple::hold_time>(
            "hold_time", "s", zero_or_more,
            "Longest that the ropes stay attached in an arc. The actor keeps its momentum afterward."),
        number<&Grapple::cooldown>("cooldown", "s", zero_or_more,
                                   "Time from releasing the hook until it can be fired again."),
        number<&Grapple::cost>("cost", "", zero_or_more, "Amount of `energy` spent each time the hook is fired."),
        number<&Grapple::damage>("damage", "", zero_or_more,
                                 "Damage to an actor that the hook hits. Hitting an actor pulls neither of them."),
        text_field<&Grapple::tag>(
            "tag", "The hook attaches only to surfaces with this tag. If empty, it attaches to any surface."),
        choice<&Grapple::mode>("mode", {"arc", "swing"},
                               "\"arc\" is one launch that carries the feet through the hook point. \"swing\" is a "
                               "rope swing while the button is held."),
        number<&Grapple::max_speed>("max_speed", "m/s", {0, 1000, true},
                                    "Maximum speed of a launch or a swing. An arc that needs more speed falls short."),
        number<&Grapple::swing_drag>("swing_drag", "per second", zero_or_more,
                                     "Fraction of its speed that a swing loses each second."),
        number<&Grapple::reel_speed>("reel_speed", "m/s", {0, 1000},
                                     "How quickly a swing's rope shortens, down to the body's height."),
    };
}

bool Grapple::catches(const Level& level, SurfaceId surface) const {
    return tag.empty() || level.has_tag(surface, tag);
}

void Grapple::tick(Self& self) const {
    self.kept(*this).cooldown.advance(self.dt);
    if (self.intent().pressed.has(Button::grapple) && !is_ready(*this, self)) {
        self.explain(name, [&] {
            return has_energy(self, cost)
                       ? "no hook: " + hundredths_text(self.kept(*this).cooldown.left) + " s of cooldown left"
                       : "no hook: " + rough(self.kept<Energy>()->value) + " energy, " + rough(cost) + " needed";
        });
        self.emit(events::grapple_refused, has_energy(self, cost) ? 0 : cost - self.kept<Energy>()->value);
    }
}

bool Grapple::wants(const Self& self) const {
    return self.intent().pressed.has(Button::grapple) && is_ready(*this, self) && self.tuning<Move>() != nullptr;
}

Grapple::Active Grapple::enter(Self& self) const {
    self.actor().intent.pressed.set(Button::grapple, false);
    spend_energy(self, cost);
    const Aim aim = self.aim(Button::grapple);
    const Vec3 from = aim.origin;
    const Vec3 to = from + aim.direction() * range;
    self.emit({events::grapple_fired, self.actor().id, from});
    const std::optional<Strike> strike = first_strike(self, from, to, self.collision().raycast(from, to));
    if (!strike) {
        self.explain(name, [this] { return "no hold: nothing within " + rough(range) + " m"; });
        return {.point = to, .left = {delay}};
    }
    const RayHit& hit = strike->hit;
    if (!strike->actor && !catches(self.rules().level(), hit.surface))
        self.explain(name, [&] {
            return "no hold: " + solid_text(self, hit.collider, hit.surface, hit.point) + " has no tag '" + tag + "'";
        });
    return {.point = hit.point,
            .normal = hit.normal,
            .collider = hit.collider,
            .surface = hit.surface,
            .victim = strike->actor,
            .catches = !strike->actor && catches(self.rules().level(), hit.surface),
            .left = {delay}};
}

bool Grapple::update(Self& self, Active& hook) const {
    if (self.tuning<Move>() == nullptr) return false;
    if (std::exchange(hook.follows, true)) follow_target(self, hook);
    if (!hook.taut && hook.left.running()) {
        wait_for_ropes(self, hook);
        return true;
    }
    if (!hook.taut) {
        const Name result = hook.catches || hook.victim ? events::grapple_hit : events::grapple_missed;
        self.emit({result, self.actor().id, hook.point, hook.victim, 0, hook.normal, hook.surface, hook.collider});
        if (hook.victim) self.send(hook.victim, Damage{damage, self.position()});
        if (!hook.catches) return false;
        hook.taut = true;
        hook.rope = distance(rope_end(self), hook.point);
        if (mode == Mode::arc) {
            launch(*this, self, hook);
            fly(self, hook);
            return true;
        }
    }
    if (mode == Mode::arc ? is_arc_over(self, hook) : is_swing_over(self, hook)) return false;
    mode == Mode::arc ? fly(self, hook) : swing(*this, self, hook);
    return true;
}

void Grapple::exit(Self& self, const Active& /*hook*/) const {
    self.kept(*this).cooldown = {cooldown};
}

}  // namespace lunge
