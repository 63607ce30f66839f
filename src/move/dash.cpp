#include "lunge/move/dash.hpp"

#include "lunge/move/ledge.hpp"
#include "lunge/move/move.hpp"
#include "lunge/move/nudge.hpp"
#include "lunge/sim/progress.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {

std::vector<Field> Dash::fields() {
    return {
        number<&Dash::speed>("speed", "m/s", {0, 1000},
                             "Speed throughout the dash. Afterward it decays like any other speed."),
        number<&Dash::duration>("duration", "s", {0, 60}, "Length of the dash."),
        number<&Dash::cooldown>("cooldown", "s", zero_or_more, "Time from the end of a dash until the next can start."),
        number<&Dash::exit_share>("exit_share", "", zero_to_one,
                                  "Fraction of the dash's speed that the actor keeps when the dash ends."),
        number<&Dash::air_dashes>(
            "air_dashes", "", {0, 1000000},
            "Number of dashes in the air. Landing, or grabbing a ledge or a ladder, refills them."),
        number<&Dash::corner_nudge>(
            "corner_nudge", "m", {0, 10},
            "Corner correction in 2D: a dash that clips a corner by up to this much is moved around it."),
    };
}

void Dash::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    kept.cooldown.advance(self.dt);
    if (self.actor().motor.grounded || self.active<Ledge>() != nullptr) kept.used = 0;
}

bool Dash::wants(const Self& self) const {
    const Kept& kept = self.kept(*this);
    const bool has_one = self.actor().motor.grounded || kept.used < air_dashes;
    if (!self.intent().pressed.has(Button::dash)) return false;
    if (has_one && !kept.cooldown.running()) return speed > 0 && duration > 0;
    self.explain(name, [&] {
        return has_one ? "no dash: " + hundredths_text(kept.cooldown.left) + " s of cooldown left"
                       : "no dash: all " + std::to_string(air_dashes) + " air dashes are spent";
    });
    return false;
}

Dash::Active Dash::enter(Self& self) const {
    self.actor().intent.pressed.set(Button::dash, false);
    self.emit(events::dashed);
    return {normalized(tilted_stick_direction(self), direction_of(self.actor().yaw)), {duration}, false};
}

bool Dash::update(Self& self, Active& dash) const {
    MotorState& motor = self.actor().motor;
    if (!dash.left.running()) {
        motor.velocity *= exit_share;
        return false;
    }
    dash.left.advance(self.dt);
    motor.velocity = dash.direction * speed;
    if (!motor.grounded && !std::exchange(dash.counted, true)) ++self.kept(*this).used;
    if (dash.direction.y != 0) {
        nudge_head(self, motor.velocity.y * self.dt, corner_nudge);
    } else if (!motor.grounded) {
        nudge_round_corner(self, motor.velocity * self.dt, {up(), up(-1)}, corner_nudge);
    }
    if (const Move* move = self.tuning<Move>(); move != nullptr && !self.intent().aiming)
        move->turn_to(self, flat(dash.direction));
    return true;
}

void Dash::exit(Self& self, const Active& /*dash*/) const {
    self.kept(*this).cooldown = {cooldown};
}

float Dash::progress(const Active& dash) const {
    return 1 - share_of(dash.left.left, duration);
}

}  // namespace lunge
