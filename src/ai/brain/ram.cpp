#include "lunge/ai/aviator.hpp"
#include "lunge/ai/avoidance.hpp"
#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/weapons.hpp"
#include "lunge/combat/contact.hpp"
#include "lunge/move/move.hpp"

namespace lunge {
namespace {

const Presence* rammed(const Self& self, float share) {
    if (self.tuning<ContactDamage>() == nullptr) return nullptr;
    const Presence* target = target_within(self, share * self.tuning<Brain>()->ram_range);
    return target != nullptr && can_run_into(self, *target) ? target : nullptr;
}

}  // namespace

bool Ram::wants(const Self& self) const {
    return rammed(self, 1) != nullptr;
}

bool Ram::update(Self& self) const {
    const Presence* target = rammed(self, end_beyond);
    if (target == nullptr) return false;
    const Vec3 line = flat(target->position - self.position());
    const Presence& own = *self.find(self.actor().id);
    const Steering::Yield& yield = self.kept<Steering>()->yield;
    if (own.gap_to(*target) < 3 * ContactDamage::touching && !(yield.asker && yield.rank == first_rank)) {
        // It gives way only to one whose turn it is. With no body to press against, it stops in the middle of the
        // other.
        set_stick_direction(self, limited(line / (own.radius + target->radius), 1));
        brake_for_danger(self);
    } else if (!flies(self) || !go_to(self, station_over(self, *target, target->position))) {
        head_along(self, normalized(line, direction_of(self.actor().yaw)));
    }
    aim_at(self, target->chest());
    return true;
}

std::string_view Ram::label(const Actor& /*actor*/) const {
    return Engage::name.text();
}

}  // namespace lunge
