#include "lunge/ai/weapons.hpp"

#include "lunge/ai/ground.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/ai/turns.hpp"
#include "lunge/combat/contact.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/combat/laser.hpp"

namespace lunge {

namespace {

// How far off a shot can still come down at a height over the gun.
float shot_range(const Gun& gun, float rise) {
    const float lift = gun.speed * gun.speed - gun.gravity * rise;
    const float longest_arc = gun.gravity > 0 ? std::sqrt(std::max(0.0F, 2 * lift)) / gun.gravity : gun.lifetime;
    const float seconds = std::min(gun.lifetime, longest_arc);
    const float climb = rise + gun.gravity * seconds * seconds / 2;
    const float path = gun.speed * seconds;
    return path > std::abs(climb) ? std::sqrt(path * path - climb * climb + rise * rise) : 0;
}

}  // namespace

float melee_range(const Self& self, const Presence& target) {
    const std::optional<Swing> melee = self.swing();
    if (!melee) return 0;
    // A giant spends some of its reach on coming down to its target. If that is all of it, it swings from close by.
    const float reach = melee->reach + melee->radius + target.radius;
    const float chest = self.shape().height * 2 / 3;
    const float rise = target.axis_near(target.position + up(chest)).y - target.position.y - chest;
    const float close_by = std::min(reach, 1.3F * (self.body().radius + target.radius));
    return std::sqrt(std::max(reach * reach - rise * rise, close_by * close_by));
}

float least_melee_range(const Self& self, const Presence& target) {
    constexpr float margin = 0.25F;  // of the width of what the swing covers
    const std::optional<Swing> melee = self.swing();
    if (!melee) return 0;
    const float covered = melee->radius + target.radius;
    const bool can_be_too_near = melee->reach - covered > self.body().radius + target.radius;
    return can_be_too_near ? melee->reach - covered * (1 - margin) + melee->lunge : 0;
}

float attack_range(const Self& self, const Presence& target) {
    const std::optional<Swing> melee = self.swing();
    const Gun* gun = self.tuning<Gun>();
    const Laser* laser = self.tuning<Laser>();
    const float wanted = self.tuning<Brain>()->attack_range;
    if (!melee && gun == nullptr && laser == nullptr) return wanted;
    const float swing = melee ? melee_range(self, target) + melee->lunge : 0;
    const float shot = gun != nullptr ? shot_range(*gun, target.chest().y - self.eye().y) : 0;
    const float range = std::min(wanted, std::max({swing, shot, laser != nullptr ? laser->range : 0}) / end_beyond);
    if (gun != nullptr || laser != nullptr) return range;
    const float least = least_melee_range(self, target);
    const float touching = std::min(swing / end_beyond, 1.15F * (self.body().radius + target.radius));
    return std::max({range, touching, least > 0 ? (least + swing) / 2 / begin_within : 0});
}

Vec3 shot_mark(const Self& self, const Presence& target) {
    constexpr int passes = 4;
    const Gun* gun = self.tuning<Gun>();
    // A shot keeps the speed of the gunner's platform, and the target has that of its own.
    const Vec3 drift = target.ground_velocity - self.actor().motor.ground_velocity;
    if (gun == nullptr || (gun->gravity == 0 && drift == Vec3{})) return target.chest();
    const Vec3 origin = self.aim_origin();
    float seconds = 0;
    for (int pass = 0; pass < passes; ++pass) {
        // The lower of the two arcs, or if it is out of reach the one that goes farthest.
        const Vec3 line = target.chest() + drift * seconds - origin;
        const float limit = gun->gravity * length(line);
        const float lift = std::max(limit, gun->speed * gun->speed - gun->gravity * line.y);
        const float divisor = lift + std::sqrt((lift - limit) * (lift + limit));
        seconds = divisor > 0 ? std::min(gun->lifetime, std::sqrt(2 * length_squared(line) / divisor)) : 0;
    }
    return target.chest() + drift * seconds + up(gun->gravity * seconds * seconds / 2);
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

bool is_facing(const Self& self, Vec3 point) {
    const Vec3 line = flat(point - self.position());
    return line == Vec3{} || std::abs(wrap_degrees(yaw_of(line) - self.actor().yaw)) <= self.tuning<Brain>()->facing;
}

const Presence* target_within(const Self& self, float range) {
    const Presence* target = target_of(self);
    const bool near = target != nullptr && distance(target->position, self.position()) <= range;
    return near && has_clear_line(self, *target) ? target : nullptr;
}

bool can_run_into(const Self& self, const Presence& other) {
    const Presence* own = self.find(self.actor().id);
    if (own == nullptr) return false;
    const Vec3 feet = footing_of(self);
    Presence there = *own;
    there.position += walk_end(self, feet, other.position) - feet;
    if (std::min(there.gap_to(other), own->gap_to(other)) >= own->radius / 4) return false;
    // The mesh is too coarse to tell whether a saw reaches one who stands on a crate.
    const Vec3 rest = flat(other.position - own->position);
    const std::optional<CastHit> wall =
        own->gap_to(other) < own->radius ? self.cast(self.carried_position() + up(0.01F), rest) : std::nullopt;
    there.position = own->position + rest * (wall ? wall->fraction : 0);
    return !wall || wall->normal.y >= cos_degrees(self.body().max_slope) ||
           there.gap_to(other) <= ContactDamage::touching;
}

}  // namespace lunge
