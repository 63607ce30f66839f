#include "lunge/move/slow.hpp"

#include "lunge/move/energy.hpp"

namespace lunge {

std::vector<Field> Slow::fields() {
    return {
        number<&Slow::scale>(
            "scale", "", {0, 10},
            "Multiplier on the world's time scale. At 0 time stops, and only a host can release the button."),
        number<&Slow::own_scale>(
            "own_scale", "", {0, 10, true},
            "Extra multiplier on this actor's own time scale. Above 1, the actor is faster than the slowed world."),
        number<&Slow::drain>("drain", "per second", zero_or_more,
                             "Amount of `energy` spent during slow motion, which ends when the energy runs out."),
    };
}

Pace Slow::pace(const Self& self) const {
    return self.intent().held.has(Button::slow) && !self.kept(*this).spent ? Pace{scale, own_scale} : Pace{};
}

void Slow::tick(Self& self) const {
    Flag& spent = self.kept(*this).spent;
    if (!self.intent().held.has(Button::slow)) {
        spent = false;
    } else if (!spent) {
        spent = !has_energy(self, drain * self.dt);
        spend_energy(self, drain * self.dt);
    }
}

}  // namespace lunge
