#pragma once

#include <lunge/combat/attack_run.hpp>

// A weapon of your own: a ring that spreads over the ground, and that can be jumped. An attack that `uses` it gives the
// timing, the damage, the button and all else.
struct Shockwave {
    static constexpr lunge::Name name{"shockwave"};
    static constexpr std::string_view meaning = "Lets an attack spread a ring over the ground, out to its `reach`.";

    float height = 0.5F;

    static std::vector<lunge::Field> fields() {
        return {lunge::number<&Shockwave::height>("height", "m", lunge::above_zero, "Feet above this are missed.")};
    }

    void deliver(lunge::Self& self, const lunge::Blow& blow) const {
        const float inner = blow.attack.reach * blow.from;
        const float outer = blow.attack.reach * blow.to;
        const lunge::Vec3 knees = self.position() + lunge::up(height);
        for (const lunge::Presence* victim : self.find_victims(self.position(), outer + 1)) {
            const lunge::Vec3 line = victim->position - self.position();
            const float away = length(flat(line));
            const bool is_on_the_ring = away + victim->radius >= inner && away - victim->radius <= outer;
            if (is_on_the_ring && std::abs(line.y) < height &&
                !self.collision().blocks(knees, victim->axis_near(knees)))
                blow.hit_once(self, *victim);
        }
    }
};
