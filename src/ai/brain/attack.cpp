#include "lunge/ai/brain_states.hpp"
#include "lunge/ai/ground.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/turns.hpp"
#include "lunge/ai/weapons.hpp"
#include "lunge/combat/contact.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/combat/laser.hpp"

namespace lunge {
namespace {

// With only a saw, there is nothing to stop for.
bool only_rams(const Self& self) {
    return self.tuning<ContactDamage>() != nullptr && !can_shoot(self) && !self.swing();
}

// Another state does the waiting for some.
bool waits_elsewhere(const Self& self) {
    const Brain& brain = *self.tuning<Brain>();
    return (brain.circle || brain.advance) && !is_ready(self);
}

// From the last third of its windup a swing goes the way that the body faces, so it can be sidestepped.
Vec3 mark_for(const Self& self, const Presence& target) {
    if (!self.rules().is_swinging(self.actor()))
        return self.active<Laser>() != nullptr ? target.chest() : shot_mark(self, target);
    // The look is from the eye, but the swing is from the chest.
    const Presence* own = self.find(self.actor().id);
    const Vec3 origin = own != nullptr && self.intent().aim_origin == Vec3{} ? own->chest() : self.aim_origin();
    const Vec3 line = target.axis_near(origin) - origin;
    if (3 * self.actor().action_time < 2 * self.swing()->windup) return self.aim_origin() + line;
    return self.aim_origin() + direction_of(self.actor().yaw) * length(flat(line)) + up(line.y);
}

// A long weapon has only a band in which it lands. Returns false if there is no room anywhere in that.
bool step_into_range(Self& self, const Presence& target, float range) {
    constexpr float pace = 0.6F;
    constexpr int headings = 12;
    const Vec3 away = normalized(flat(self.position() - target.position), -direction_of(self.actor().yaw));
    for (int heading = 0; heading < (self.is_2d() ? 1 : headings); ++heading) {
        const int turns = heading % 2 == 0 ? -heading / 2 : (heading + 1) / 2;
        const Vec3 place = target.position + turned(away, 360.0F * static_cast<float>(turns) / headings) * range;
        if (length(flat(walk_end(self, footing_of(self), place) - place)) > self.body().radius / 2) continue;
        head_along(self, normalized(flat(place - self.position())), pace);
        return true;
    }
    return false;
}

}  // namespace

bool Attack::wants(const Self& self) const {
    const Presence* target = target_at_hand(self);
    if (target == nullptr || target_within(self, begin_within * attack_range(self, *target)) == nullptr) return false;
    return !only_rams(self) && !waits_elsewhere(self) &&
           (!self.tuning<Brain>()->circle || is_facing(self, target->position));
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
    const std::optional<Swing> melee = self.swing();
    const float away = distance(target->position, self.position());
    const float least = least_melee_range(self, *target);
    const float most = melee ? melee_range(self, *target) + melee->lunge : 0;
    bool lands = melee && away >= least && away <= most;
    if (!committed && !give_way(self) && least > 0 && !lands && !can_shoot(self))
        lands = !step_into_range(self, *target, (least + most) / 2);  // cornered, it swings all the same
    const Vec3 mark = mark_for(self, *target);
    aim_at(self, mark);
    if (!is_facing(self, self.rules().is_swinging(self.actor()) ? target->position : mark)) return true;
    attack.has_faced = true;
    Intent& intent = self.actor().intent;
    intent.held.set(Button::fire);
    // With no weapon that it knows, it may have one of the user's, on either button.
    if (melee ? lands && has_turn(self) : !can_shoot(self)) intent.pressed.set(melee ? melee->button : Button::attack);
    return true;
}

std::string_view Attack::label(const Actor& /*actor*/, const Active& attack) const {
    return attack.has_faced ? name.text() : Chase::name.text();
}

}  // namespace lunge
