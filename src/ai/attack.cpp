#include "ai/arms.hpp"
#include "ai/brain_states.hpp"
#include "ai/turns.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/combat/contact.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/combat/melee.hpp"

namespace lunge {
namespace {

// With only a saw, there is nothing to stop for.
bool only_rams(const Self& self) {
    return self.tuning<ContactDamage>() != nullptr && !can_shoot(self) && self.tuning<Melee>() == nullptr;
}

// Another state does the waiting for some.
bool waits_elsewhere(const Self& self) {
    const Brain& brain = *self.tuning<Brain>();
    return (brain.circle || brain.advance) && !is_ready(self);
}

// From the last third of its windup a swing goes the way that the body faces, so it can be sidestepped.
Vec3 mark_for(const Self& self, const Presence& target) {
    const Melee::Active* swing = self.active<Melee>();
    if (swing == nullptr || 3 * swing->elapsed < 2 * self.tuning<Melee>()->windup) return target.chest();
    const Vec3 line = target.chest() - self.aim_origin();
    return self.aim_origin() + direction_of(self.actor().yaw) * length(flat(line)) + up(line.y);
}

}  // namespace

bool Attack::wants(const Self& self) const {
    const Presence* target = target_at_hand(self);
    if (target == nullptr || target_within(self, begin_within * attack_range(self, *target)) == nullptr) return false;
    return !only_rams(self) && !waits_elsewhere(self) && (!self.tuning<Brain>()->circle || is_facing(self, *target));
}

Attack::Active Attack::enter(Self& self) const {
    self.because("target in range");
    return {};
}

bool Attack::update(Self& self, Active& attack) const {
    const Presence* target = target_of(self);
    if (target == nullptr) {
        self.because("target lost");
        return false;
    }
    const bool in_range = target_within(self, end_beyond * attack_range(self, *target)) != nullptr;
    const bool busy = self.busy(Machine::action);
    // It sees a swing or a beam through, but a gun can be put up at any time.
    const bool committed = busy && self.tuning<Gun>() == nullptr && has_clear_line(self, *target);
    if (!committed && (!in_range || (!busy && waits_elsewhere(self)))) {
        self.because(in_range ? "its weapon is not ready, or it is another's turn"
                              : "target out of range, or behind something");
        return false;
    }
    if (!committed) give_way(self);
    aim_at(self, mark_for(self, *target));
    if (!is_facing(self, *target)) return true;
    attack.has_faced = true;
    Intent& intent = self.actor().intent;
    intent.held.set(Button::fire);
    const Melee* melee = self.tuning<Melee>();
    intent.pressed.set(Button::attack,
                       melee != nullptr && has_turn(self) &&
                           distance(target->position, self.position()) <= melee_range(self, *target) + melee->lunge);
    return true;
}

std::string_view Attack::label(const Actor& /*actor*/, const Active& attack) const {
    return attack.has_faced ? name.text() : Chase::name.text();
}

}  // namespace lunge
