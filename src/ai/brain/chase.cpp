#include "lunge/ai/aviator.hpp"
#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/senses.hpp"

namespace lunge {

bool Chase::wants(const Self& self) const {
    if (target_of(self) == nullptr) return false;
    self.because("target seen");
    return true;
}

bool Chase::update(Self& self) const {
    const Presence* target = target_of(self);
    if (target == nullptr) {
        self.because("target lost");
        return false;
    }
    // Since the last test of sight, the target may have gone out of it.
    const Vec3 seen = self.kept<Sight>()->last_seen;
    const bool close = distance(seen, self.position()) < self.tuning<Brain>()->slow_range;
    if (!go_to(self, station_over(self, *target, seen), close ? 0.5F : 1.0F))
        aim_at(self, seen + (target->chest() - target->position));
    return true;
}

}  // namespace lunge
