#include "lunge/move/dash.hpp"

#include "lunge/move/move.hpp"

namespace lunge {

std::vector<Field> Dash::fields() {
    return {
        number<&Dash::speed>("speed", "m/s", {0, 1000}, "Held throughout. Afterward it fades as any speed does."),
        number<&Dash::duration>("duration", "s", {0, 60}, "How long it lasts."),
        number<&Dash::cooldown>("cooldown", "s", zero_or_more, "From its end to the next."),
    };
}

void Dash::tick(Self& self) const {
    self.kept(*this).cooldown.advance(self.dt);
}

bool Dash::wants(const Self& self) const {
    return self.intent().pressed.has(Button::dash) && !self.kept(*this).cooldown.running() && speed > 0 && duration > 0;
}

Dash::Active Dash::enter(Self& self) const {
    self.actor().intent.pressed.set(Button::dash, false);
    self.emit(events::dashed);
    return {normalized(tilted_stick_direction(self.intent()), direction_of(self.actor().yaw)), {duration}};
}

bool Dash::update(Self& self, Active& dash) const {
    if (!dash.left.running()) return false;
    dash.left.advance(self.dt);
    self.actor().motor.velocity = dash.direction * speed;
    if (const Move* move = self.tuning<Move>(); move != nullptr && !self.intent().aiming)
        move->turn_to(self, flat(dash.direction));
    return true;
}

void Dash::exit(Self& self, const Active& /*dash*/) const {
    self.kept(*this).cooldown = {cooldown};
}

}  // namespace lunge
