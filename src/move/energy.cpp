#include "lunge/move/energy.hpp"

#include "lunge/sim/gauge.hpp"

namespace lunge {

std::vector<Field> Energy::fields() {
    return {
        number<&Energy::max>("max", "", above_zero, "Maximum and starting energy."),
        number<&Energy::regen>("regen", "per second", zero_or_more, "Rate at which energy regenerates."),
        number<&Energy::regen_delay>("regen_delay", "s", zero_or_more,
                                     "Time after spending energy before it starts to regenerate."),
    };
}

void Energy::spawn(Self& self) const {
    self.kept(*this).value = max;
}

void Energy::tick(Self& self) const {
    Kept& energy = self.kept(*this);
    energy.value = std::min(max, energy.value + (energy.regen_wait.running() ? 0 : regen * self.dt));
    energy.regen_wait.advance(self.dt);
}

void Energy::receive(Self& self, const Effect& effect) const {
    const std::optional<Gift> gift = effect.as<Gift>();
    if (gift && gift->energy > 0) self.kept(*this).value = std::min(max, self.kept(*this).value + gift->energy);
    set_gauge<SetEnergy>(self, effect, self.kept(*this).value, max);
}

bool has_energy(const Self& self, float amount) {
    const Energy::Kept* energy = self.kept<Energy>();
    return energy == nullptr || energy->value >= amount;
}

void spend_energy(Self& self, float amount) {
    Energy::Kept* energy = self.kept<Energy>();
    if (energy == nullptr || amount <= 0) return;
    *energy = {std::max(0.0F, energy->value - amount), {self.tuning<Energy>()->regen_delay}};
}

}  // namespace lunge
