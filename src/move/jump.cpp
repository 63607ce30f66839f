#include "lunge/move/jump.hpp"

#include "lunge/move/move.hpp"

namespace lunge {

std::vector<Field> Jump::fields() {
    return {
        number<&Jump::height>("height", "m", {0, 1000}, "Where a held jump peaks. At 0 it never jumps."),
        number<&Jump::coyote_time>("coyote_time", "s", zero_or_more,
                                   "How long after leaving an edge it can still jump."),
        number<&Jump::buffer_time>("buffer_time", "s", zero_or_more, "How long before landing a press still counts."),
        number<&Jump::release_cut>("release_cut", "", zero_to_one,
                                   "Letting go while rising multiplies the upward speed by this. 0 and 1 cut nothing."),
    };
}

void Jump::tick(Self& self) const {
    Kept& kept = self.kept(*this);
    kept.buffer.advance(self.dt);
    kept.coyote.advance(self.dt);
    if (self.intent().pressed.has(Button::jump)) kept.buffer = {buffer_time};
    // It was on the ground as this tick began, so the time starts when this tick ends.
    if (self.actor().motor.grounded && coyote_time > 0) kept.coyote = {coyote_time + self.dt};
}

bool Jump::wants(const Self& self) const {
    const Kept& kept = self.kept(*this);
    return (self.intent().pressed.has(Button::jump) || kept.buffer.running()) &&
           (self.actor().motor.grounded || kept.coyote.running()) && height > 0 && self.tuning<Move>() != nullptr;
}

Jump::Active Jump::enter(Self& self) const {
    self.kept(*this) = {};
    self.actor().motor.velocity.y = std::sqrt(2 * self.tuning<Move>()->gravity * height);
    self.actor().intent.pressed.set(Button::jump, false);
    self.emit(events::jumped);
    return {};
}

bool Jump::update(Self& self, Active& jump) const {
    MotorState& motor = self.actor().motor;
    if (jump.launched && (motor.grounded || motor.velocity.y <= 0)) return false;
    jump.launched = true;
    if (!jump.cut && !self.intent().held.has(Button::jump)) {
        jump.cut = true;
        if (release_cut > 0) motor.velocity.y *= release_cut;
    }
    self.tuning<Move>()->steer(self);
    return true;
}

std::string_view Jump::label(const Actor& actor, const Active& /*jump*/) const {
    return Move{}.label(actor);
}

}  // namespace lunge
