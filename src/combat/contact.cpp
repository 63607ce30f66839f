#include "lunge/combat/contact.hpp"

#include "lunge/combat/cadence.hpp"

namespace lunge {

std::vector<Field> ContactDamage::fields() {
    return {
        number<&ContactDamage::damage>("damage", "", zero_or_more,
                                       "Damage dealt by each hit, to every enemy within 0.05 m of the body."),
        number<&ContactDamage::interval>("interval", "s", above_zero,
                                         "Time from one hit to the next while contact lasts."),
        number<&ContactDamage::knockback>("knockback", "m/s", {0, 1000},
                                          "Speed at which a hit pushes its victim away from the body."),
    };
}

void ContactDamage::tick(Self& self) const {
    Cadence cadence(self.kept(*this).wait, self.dt);
    const Presence* own = self.find(self.actor().id);
    if (!cadence.is_due() || own == nullptr || self.actor().stun.running()) return;
    int hits = 0;
    for (const Presence* other : self.find_targets(self.team(), own->bounds().grown(touching))) {
        if (other == own || own->gap_to(*other) > touching) continue;
        const Vec3 nearest = other->axis_near(own->chest());
        if (self.collision().raycast(own->axis_near(nearest), nearest)) continue;
        hits += cadence.take_hits(interval);
        const Damage cut{damage, own->position, normalized(flat(nearest - own->position)) * knockback,
                         Damage::Sort::melee};
        for (int hit = 0; hit < hits; ++hit) self.send(other->id, cut);
    }
}

}  // namespace lunge
