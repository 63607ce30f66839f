#include "ai/brain_states.hpp"
#include "lunge/ai/senses.hpp"

namespace lunge {

bool Chase::wants(const Self& self) const {
    return target_of(self) != nullptr;
}

Route Chase::enter(Self& /*self*/) const {
    return {};
}

bool Chase::update(Self& self, Route& route) const {
    const Presence* target = target_of(self);
    if (target == nullptr) return false;
    const bool close = distance(target->position, self.position()) < self.tuning<Brain>()->slow_range;
    if (!go_to(self, route, target->position, close ? 0.5F : 1.0F)) aim_at(self, target->chest());
    return true;
}

}  // namespace lunge
