#include "ai/brain_states.hpp"
#include "lunge/ai/senses.hpp"

namespace lunge {
namespace {

// Shares of `attack_range`. They differ so that a target on the boundary causes no flicker.
constexpr float begin_within = 0.95F;
constexpr float end_beyond = 1.1F;

const Presence* target_within(const Self& self, float share) {
    const Presence* target = target_of(self);
    if (target == nullptr) return nullptr;
    const bool in_range = distance(target->position, self.position()) <= self.tuning<Brain>()->attack_range * share;
    return in_range && has_clear_line(self, *target) ? target : nullptr;
}

}  // namespace

bool Attack::wants(const Self& self) const {
    return target_within(self, begin_within) != nullptr;
}

Attack::Active Attack::enter(Self& /*self*/) const {
    return {};
}

bool Attack::update(Self& self, Active& attack) const {
    const Presence* target = target_within(self, end_beyond);
    if (target == nullptr) return false;
    aim_at(self, target->chest());
    Intent& intent = self.actor().intent;
    if (std::abs(wrap_degrees(intent.yaw - self.actor().yaw)) > self.tuning<Brain>()->facing) return true;
    attack.has_faced = true;
    // Whichever weapon the kind has takes its own button.
    intent.held.set(Button::fire);
    intent.pressed.set(Button::attack);
    return true;
}

std::string_view Attack::label(const Actor& /*actor*/, const Active& attack) const {
    return attack.has_faced ? name.text() : Chase::name.text();
}

}  // namespace lunge
