#include "lunge/ai/senses.hpp"
#include "lunge/sim/reason_text.hpp"

namespace lunge {

std::vector<Field> Hearing::fields() {
    return {
        number<&Hearing::range>("range", "m", zero_or_more,
                                "Farthest that the actor hears a noise. Walls do not block sound."),
        number<&Hearing::search_time>(
            "search_time", "s", zero_or_more,
            "How long the actor investigates a noise or a hit. A search of an area takes as long as it needs."),
    };
}

bool Hearing::hears(const Self& self, const Noise& noise) const {
    return self.team().hunts(noise.team) && distance(noise.position, self.position()) <= std::min(range, noise.reach);
}

void Hearing::tick(Self& self) const {
    self.kept(*this).remembered.advance(self.dt);
}

void Hearing::receive(Self& self, const Effect& effect) const {
    if (const std::optional<Damage> damage = effect.as<Damage>()) {
        self.kept(*this) = {damage->from, {search_time}};
    } else if (const std::optional<Noise> noise = effect.as<Noise>()) {
        const bool heard = hears(self, *noise);
        if (!self.team().hunts(noise->team)) return;
        self.explain(name, [&] {
            return (heard ? "heard: " : "not heard: ") + rough(distance(noise->position, self.position())) + " m of " +
                   rough(std::min(range, noise->reach));
        });
        if (heard) self.kept(*this) = {noise->position, {search_time}};
    }
}

}  // namespace lunge
