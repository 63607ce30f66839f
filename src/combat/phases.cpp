#include "lunge/combat/phases.hpp"

#include "lunge/combat/health.hpp"

namespace lunge {

std::vector<Field> Phases::fields() {
    return {
        number<&Phases::count>("count", "", {1, most}, "Number of phases."),
        number<&Phases::haste>("haste", "", zero_to_one,
                               "Amount that each phase after the first adds to the actor's time scale. It does not "
                               "apply while the actor is stunned."),
    };
}

void Phases::spawn(Self& self) const {
    self.kept(*this) = {};
}

Pace Phases::pace(const Self& self) const {
    return {.own = 1 + haste * static_cast<float>(self.kept(*this).passed)};
}

void Phases::tick(Self& self) const {
    const Health* health = self.tuning<Health>();
    std::uint32_t& passed = self.kept(*this).passed;
    const int later = count - 1 - static_cast<int>(passed);
    if (health == nullptr || later <= 0) return;
    const Health::Kept& kept = *self.kept<Health>();
    if (kept.value * static_cast<float>(count) > health->full(kept) * static_cast<float>(later)) return;
    ++passed;
    self.emit(events::phase_began, static_cast<float>(passed + 1));
}

int phase_of(const Self& self) {
    const Phases::Kept* phases = self.kept<Phases>();
    return phases != nullptr ? static_cast<int>(phases->passed) + 1 : 1;
}

}  // namespace lunge
