#include "ai/arms.hpp"

#include "ai/turns.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/combat/laser.hpp"
#include "lunge/combat/melee.hpp"

namespace lunge {

float melee_range(const Self& self, const Presence& target) {
    const Melee* melee = self.tuning<Melee>();
    return melee != nullptr ? melee->reach + melee->radius + target.radius : 0;
}

float attack_range(const Self& self, const Presence& target) {
    const float range = self.tuning<Brain>()->attack_range;
    if (can_shoot(self) || self.tuning<Melee>() == nullptr) return range;
    return std::min(range, (melee_range(self, target) + self.tuning<Melee>()->lunge) / end_beyond);
}

bool can_shoot(const Self& self) {
    return self.tuning<Gun>() != nullptr || self.tuning<Laser>() != nullptr;
}

bool is_ready(const Self& self) {
    if (const Gun* gun = self.tuning<Gun>(); gun != nullptr && self.kept<Gun>()->wait <= gun->charge + self.dt)
        return true;
    if (const Laser::Kept* laser = self.kept<Laser>(); laser != nullptr && !laser->cooldown.running()) return true;
    return has_turn(self);
}

bool is_facing(const Self& self, const Presence& target) {
    const Vec3 line = flat(target.position - self.position());
    return line == Vec3{} || std::abs(wrap_degrees(yaw_of(line) - self.actor().yaw)) <= self.tuning<Brain>()->facing;
}

const Presence* target_within(const Self& self, float range) {
    const Presence* target = target_of(self);
    const bool near = target != nullptr && distance(target->position, self.position()) <= range;
    return near && has_clear_line(self, *target) ? target : nullptr;
}

bool can_run_into(const Self& self, const Presence& other) {
    const Presence* own = self.find(self.actor().id);
    Pathfinder* pathfinder = pathfinder_of(self);
    if (own == nullptr || pathfinder == nullptr) return false;
    const Vec3 feet = footing_of(self);
    Presence there = *own;
    there.position += pathfinder->walk_straight(feet, other.position).value_or(feet) - feet;
    return std::min(there.gap_to(other), own->gap_to(other)) < own->radius / 4;
}

}  // namespace lunge
