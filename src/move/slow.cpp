#include "lunge/move/slow.hpp"

#include "lunge/move/energy.hpp"

namespace lunge {

std::vector<Field> Slow::fields() {
    return {
        number<&Slow::scale>("scale", "", {0, 10}, "Multiplies the world's time scale. At 0 only a host can let go."),
        number<&Slow::own_scale>("own_scale", "", {0, 10, true},
                                 "Multiplies its own as well, so above 1 it outruns the world."),
        number<&Slow::drain>("drain", "per second", zero_or_more, "Of `energy`. When that runs out, it must let go."),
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
