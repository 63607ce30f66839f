#include "ai/brain_states.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/combat/melee.hpp"

namespace lunge {
namespace {

// Shares of `attack_range`. They differ so that a target on the boundary causes no flicker.
constexpr float begin_within = 0.95F;
constexpr float end_beyond = 1.1F;

// How far off a swing still lands on the target, or 0.
float melee_range(const Self& self, const Presence& target) {
    const Melee* melee = self.tuning<Melee>();
    return melee != nullptr ? melee->reach + melee->radius + target.radius : 0;
}

const Presence* target_within(const Self& self, float share) {
    const Presence* target = target_of(self);
    if (target == nullptr) return nullptr;
    float range = self.tuning<Brain>()->attack_range;
    // With nothing to shoot, it must not stop where its swings meet only air.
    if (self.tuning<Gun>() == nullptr && self.tuning<Melee>() != nullptr) {
        range = std::min(range, melee_range(self, *target) / end_beyond);
    }
    return distance(target->position, self.position()) <= range * share && has_clear_line(self, *target) ? target
                                                                                                         : nullptr;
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
    intent.held.set(Button::fire);
    intent.pressed.set(Button::attack, distance(target->position, self.position()) <= melee_range(self, *target));
    return true;
}

std::string_view Attack::label(const Actor& /*actor*/, const Active& attack) const {
    return attack.has_faced ? name.text() : Chase::name.text();
}

}  // namespace lunge
