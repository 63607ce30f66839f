#include "lunge/move/stamina.hpp"

#include "lunge/core/number_text.hpp"
#include "lunge/move/move.hpp"
#include "lunge/sim/gauge.hpp"

namespace lunge {

std::vector<Field> Stamina::fields() {
    return {
        number<&Stamina::max>("max", "", above_zero, "Maximum and starting stamina."),
        number<&Stamina::drain>("drain", "per second", zero_or_more,
                                "Stamina spent while the actor is sprinting and moving."),
        number<&Stamina::regen>("regen", "per second", zero_or_more,
                                "Stamina regained while the actor is not sprinting."),
        number<&Stamina::recover_at>("recover_at", "", zero_or_more,
                                     "Stamina needed to sprint again after running out. It must be at most `max`."),
        number<&Stamina::regen_delay>(
            "regen_delay", "s", zero_or_more,
            "Time after an attack, block or dodge has spent stamina before it starts to return."),
    };
}

std::optional<Error> Stamina::check() const {
    if (recover_at <= max) return std::nullopt;
    return Error{number_text(recover_at) + " is more than max, which is " + number_text(max), "recover_at"};
}

void Stamina::spawn(Self& self) const {
    self.kept(*this).value = max;
}

void Stamina::receive(Self& self, const Effect& effect) const {
    Kept& stamina = self.kept(*this);
    if (set_gauge<SetStamina>(self, effect, stamina.value, max)) stamina.exhausted = stamina.value == 0;
}

void Stamina::tick(Self& self) const {
    Kept& stamina = self.kept(*this);
    stamina.regen_wait.advance(self.dt);
    if (is_sprinting(self) && flat(self.actor().motor.velocity) != Vec3{}) {
        stamina.value = std::clamp(stamina.value - drain * self.dt, 0.0F, max);
        stamina.exhausted = stamina.value == 0;
    } else {
        stamina.value = std::min(max, stamina.value + (stamina.regen_wait.running() ? 0 : regen * self.dt));
        if (stamina.value >= std::min(recover_at, max) && stamina.value > 0) stamina.exhausted = false;
    }
}

float stamina_of(const Self& self) {
    const Stamina::Kept* stamina = self.kept<Stamina>();
    if (stamina == nullptr) return Bounds::infinity;
    return stamina->value;
}

void spend_stamina(Self& self, float amount) {
    Stamina::Kept* stamina = self.kept<Stamina>();
    if (stamina == nullptr || !(amount > 0)) return;
    stamina->value = std::max(0.0F, stamina->value - amount);
    stamina->exhausted = stamina->exhausted || stamina->value == 0;
    stamina->regen_wait = {self.tuning<Stamina>()->regen_delay};
}

}  // namespace lunge
