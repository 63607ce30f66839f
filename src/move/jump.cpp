#include "lunge/move/jump.hpp"

#include "lunge/move/dash.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/nudge.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {
namespace {

// The share of a jump's height in which `apex_gravity` applies.
constexpr float apex_share = 0.125F;

float apex_scale(const Jump& jump) {
    return jump.apex_gravity > 0 ? jump.apex_gravity : 1;
}

// The speed at the bottom of the apex.
float apex_speed(const Jump& jump, float gravity) {
    return std::sqrt(2 * gravity * apex_scale(jump) * jump.height * apex_share);
}

// What peaks at `height`, whatever the gravity at the top.
float launch_speed(const Jump& jump, float gravity) {
    return std::sqrt(2 * gravity * jump.height * (1 + apex_share * (apex_scale(jump) - 1)));
}

// The mean over a tick that may begin under the apex, or end past it.
float gravity_scale(const Jump& jump, float gravity, float upward, float seconds) {
    const float scale = apex_scale(jump);
    if (scale == 1 || gravity <= 0) return 1;
    const float edge = apex_speed(jump, gravity);
    const float before = std::clamp((upward - edge) / gravity, 0.0F, seconds);
    const float within = std::clamp((std::min(upward, edge) + edge) / (gravity * scale), 0.0F, seconds - before);
    return 1 + (scale - 1) * within / seconds;
}

void record_jump(Self& self, int air_jump) {
    if (Jump::Kept* kept = self.kept<Jump>()) kept->coyote = kept->buffer = {};
    if (Move::Kept* kept = self.kept<Move>()) kept->since_jump = 0;
    self.actor().intent.pressed.set(Button::jump, false);
    self.emit(events::jumped, static_cast<float>(air_jump));
}

bool is_in_free_flight(const MotorState& motor) {
    return !motor.grounded && motor.carrier() == fixed_collider;
}

// A platform's speed counts for a moment after it has lost it, so a jump at the end of its travel is not robbed.
void follow_platform(const Jump& jump, Jump::Kept& kept, const MotorState& motor, float seconds) {
    kept.lift_left.advance(seconds);
    const Vec3 given = flat(motor.ground_velocity) + up(std::max(0.0F, motor.ground_velocity.y));
    const bool keeps_up = given != Vec3{} && dot(given, kept.lift) >= 0.99F * length_squared(kept.lift);
    if (kept.lift_left.running() && !keeps_up) return;
    if (!is_in_free_flight(motor)) kept.lift = given;
    kept.lift_left = {keeps_up && motor.grounded ? jump.boost_time : 0};
}

bool drops_through(Self& self) {
    constexpr float under_the_top = 0.01F;
    const MotorState& motor = self.actor().motor;
    return motor.grounded && self.intent().pressed.has(Button::jump) && asks_to_go_down(self) &&
           self.collision().is_one_way(motor.ground_surface) && self.shift(up(-under_the_top));
}

}  // namespace

std::vector<Field> Jump::fields() {
    return {
        number<&Jump::height>("height", "m", {0, 1000},
                              "Peak height of a jump with the button held. At 0 the actor never jumps."),
        number<&Jump::coyote_time>("coyote_time", "s", zero_or_more,
                                   "Coyote time: how long after leaving an edge the actor can still jump."),
        number<&Jump::buffer_time>("buffer_time", "s", zero_or_more,
                                   "Jump buffering: how long before landing a press of `jump` still counts."),
        number<&Jump::release_cut>("release_cut", "", zero_to_one,
                                   "Variable jump height: releasing `jump` while rising multiplies the upward speed by "
                                   "this. 0 and 1 both turn it off."),
        number<&Jump::apex_gravity>(
            "apex_gravity", "", {0, 10},
            "Gravity multiplier in the top eighth of a held jump, which still peaks at `height`. 0 acts as 1."),
        number<&Jump::air_jumps>("air_jumps", "", {0, 1000000},
                                 "Number of extra jumps in the air between landings. 1 gives a double jump."),
        number<&Jump::air_power>("air_power", "", {0, 10},
                                 "Launch speed of an air jump, as a fraction of a ground jump's."),
        number<&Jump::flap_fall_speed>(
            "flap_fall_speed", "m/s", zero_or_more,
            "While `jump` is held, falling faster than this spends an air jump automatically. 0 turns it off."),
        number<&Jump::hang_time>("hang_time", "s", {0, 60},
                                 "How long the actor hangs still before an air jump launches."),
        number<&Jump::corner_nudge>(
            "corner_nudge", "m", {0, 10},
            "Corner correction in 2D: a rising head that clips a corner by up to this much is moved around it."),
        flag<&Jump::drop_through>("drop_through",
                                  "In 2D, whether jumping with the move stick down drops through a one-way platform."),
        number<&Jump::boost>("boost", "", {0, 10},
                             "Fraction of a moving platform's velocity that a jump from it inherits."),
        number<&Jump::boost_time>(
            "boost_time", "s", {0, 60},
            "How long after a platform slows or reverses a jump still inherits its earlier velocity."),
    };
}

void Jump::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    kept.buffer.advance(self.dt);
    kept.coyote.advance(self.dt);
    MotorState& motor = self.actor().motor;
    follow_platform(*this, kept, motor, self.dt);
    if (drop_through && drops_through(self)) {
        // It falls at least as fast as the platform sinks, or it would be left on top again.
        motor.velocity += flat(motor.ground_velocity) + up(std::min(0.0F, motor.ground_velocity.y));
        motor.position.y = std::min(motor.position.y, self.carried_position().y);
        motor.grounded = false;
        motor.ground = fixed_collider;
        motor.ground_velocity = motor.ground_normal = {};
        kept.coyote = kept.buffer = {};
        self.actor().intent.pressed.set(Button::jump, false);
        return;
    }
    if (!motor.grounded) nudge_head(self, motor.velocity.y * self.dt, corner_nudge);
    if (self.intent().pressed.has(Button::jump)) kept.buffer = {buffer_time};
    if (!motor.grounded) return;
    kept.air_jumps_used = 0;
    // It was on the ground as this tick began, so the time starts when this tick ends.
    if (coyote_time > 0) kept.coyote = {coyote_time + self.dt};
}

bool Jump::wants(const Self& self) const {
    const Kept& kept = self.kept(*this);
    const MotorState& motor = self.actor().motor;
    const bool has_air_jump = kept.air_jumps_used < air_jumps;
    const bool flaps = has_air_jump && flap_fall_speed > 0 && motor.velocity.y < -flap_fall_speed &&
                       self.intent().held.has(Button::jump) && !kept.coyote.running();
    const bool asked = self.intent().pressed.has(Button::jump) || kept.buffer.running();
    const bool able = motor.grounded || kept.coyote.running() || has_air_jump;
    if (!able && self.intent().pressed.has(Button::jump)) {
        self.explain(name, [&] {
            const std::string spent =
                air_jumps > 0 ? ", with all " + std::to_string(air_jumps) + " air jumps spent" : "";
            return "no jump: in the air, past its coyote time" + spent + "; the press keeps for " +
                   hundredths_text(buffer_time) + " s";
        });
    }
    // It would add nothing, and letting go of the button would then cut the throw short.
    if (asked && is_thrown_upward(self) &&
        motor.velocity.y > launch_speed(*this, self.tuning<Move>()->gravity) * air_power) {
        self.explain(name, [] { return "no jump: it is still rising from a launch pad"; });
        return false;
    }
    return (flaps || (asked && able)) && height > 0 && !self.actor().stun.running() && self.tuning<Move>() != nullptr;
}

Jump::Active Jump::enter(Self& self) const {
    Kept& kept = self.kept(*this);
    MotorState& motor = self.actor().motor;
    const bool in_air = !motor.grounded && !kept.coyote.running();
    self.because(in_air ? "an air jump" : (motor.grounded ? "a jump" : "a jump in coyote time"));
    kept.buffer = {};
    self.actor().intent.pressed.set(Button::jump, false);
    if (in_air) ++kept.air_jumps_used;
    if (!in_air || hang_time == 0) return {.in_air = in_air};
    return {.in_air = true, .hang = {hang_time}, .run = flat(std::exchange(motor.velocity, {}))};
}

bool Jump::update(Self& self, Active& jump) const {
    const Move& move = *self.tuning<Move>();
    MotorState& motor = self.actor().motor;
    const bool held = self.intent().held.has(Button::jump);
    if (jump.hang.running()) {
        jump.hang.advance(self.dt);
        // A tap that ends before the launch is not letting go while rising.
        jump.cut = !held;
        motor.velocity = {};
        return true;
    }
    if (jump.launched) {
        const float lowest = held && apex_scale(*this) != 1 ? -apex_speed(*this, move.gravity) : 0;
        if (motor.grounded || motor.velocity.y <= lowest || wants(self)) return false;
    } else {
        jump.launched = true;
        motor.velocity += jump.run;
        motor.velocity.y =
            std::max(motor.velocity.y, launch_speed(*this, move.gravity) * (jump.in_air ? air_power : 1));
        // The motor adds the speed that the platform has now.
        const Vec3 given = flat(motor.ground_velocity) + up(std::max(0.0F, motor.ground_velocity.y));
        const Kept& kept = self.kept(*this);
        const bool has_lift = !jump.in_air && (!is_in_free_flight(motor) || kept.lift_left.running());
        if (has_lift && (boost != 1 || boost_time > 0)) motor.velocity += kept.lift * boost - given;
        nudge_head(self, motor.velocity.y * self.dt, corner_nudge);
        record_jump(self, jump.in_air ? kept.air_jumps_used : 0);
    }
    if (!jump.cut && !held) {
        jump.cut = true;
        if (release_cut > 0) motor.velocity.y *= release_cut;
    }
    move.steer(self, held ? gravity_scale(*this, move.gravity, motor.velocity.y, self.dt) : 1);
    return true;
}

std::string_view Jump::label(const Actor& actor, const Active& /*jump*/) const {
    return Move{}.label(actor);
}

bool asks_to_jump(const Self& self) {
    const Jump::Kept* kept = self.kept<Jump>();
    return self.intent().pressed.has(Button::jump) ||
           (kept != nullptr && kept->buffer.running() && !self.actor().stun.running());
}

void spend_jump(Self& self) {
    record_jump(self, 0);
}

void refill_air_moves(Self& self) {
    if (Jump::Kept* jump = self.kept<Jump>()) jump->air_jumps_used = 0;
    if (Dash::Kept* dash = self.kept<Dash>()) dash->used = 0;
}

void allow_ground_jump(Self& self) {
    if (Jump::Kept* jump = self.kept<Jump>()) jump->coyote = {self.tuning<Jump>()->coyote_time + self.dt};
}

Vec3 inherited_velocity(const Self& self) {
    const MotorState& motor = self.actor().motor;
    const Jump::Kept* kept = self.kept<Jump>();
    if (kept == nullptr || !is_in_free_flight(motor)) return self.velocity_of(motor.carrier());
    const Vec3 way = normalized(flat(kept->lift));
    return way * std::clamp(dot(motor.velocity, way), 0.0F, length(flat(kept->lift)));
}

}  // namespace lunge
