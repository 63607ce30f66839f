#include "lunge/ai/weapons.hpp"

#include "lunge/ai/ground.hpp"
#include "lunge/ai/senses.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/ai/turns.hpp"
#include "lunge/combat/ammunition.hpp"
#include "lunge/combat/contact.hpp"
#include "lunge/combat/items.hpp"
#include "lunge/combat/phases.hpp"
#include "lunge/move/stamina.hpp"

namespace lunge {

namespace {

// How far off a shot can still come down at a height over the gun.
float shot_range(const Shot& shot, float rise) {
    if (shot.hitscan) return shot.range;
    const float lift = shot.speed * shot.speed - shot.gravity * rise;
    const float lifetime = shot.flight_time();
    const float longest_arc = shot.gravity > 0 ? std::sqrt(std::max(0.0F, 2 * lift)) / shot.gravity : lifetime;
    const float seconds = std::min(lifetime, longest_arc);
    const float climb = rise + shot.gravity * seconds * seconds / 2;
    const float path = shot.speed * seconds;
    return path > std::abs(climb) ? std::sqrt(path * path - climb * climb + rise * rise) : 0;
}

// How far off a swing still lands, before any lunge.
float swing_range(const Self& self, const Attack& attack, const Presence& target) {
    // A giant spends some of its reach on coming down to its target. If that is all of it, it swings from close by.
    const float reach = attack.reach + attack.radius + target.radius;
    const float chest = self.shape().height * 2 / 3;
    const float rise = target.axis_near(target.position + up(chest)).y - target.position.y - chest;
    const float close_by = std::min(reach, 1.3F * (self.body().radius + target.radius));
    return std::sqrt(std::max(reach * reach - rise * rise, close_by * close_by));
}

// How far off the target must be, for a long weapon not to land behind it; or 0.
float least_swing_range(const Self& self, const Attack& attack, const Presence& target) {
    constexpr float margin = 0.25F;  // of the width of what the swing covers
    const float covered = attack.radius + target.radius;
    const bool can_be_too_near = attack.min_reach - covered > self.body().radius + target.radius;
    return can_be_too_near ? attack.min_reach - covered * (1 - margin) + attack.lunge : 0;
}

}  // namespace

Band band_of(const Self& self, const Attack& attack, const Presence& target) {
    if (attack.range) return {attack.range->x, attack.range->y, attack.range->y};
    const float wanted = self.tuning<Brain>()->attack_range;
    if (!attack.is_close()) {
        const float reach =
            attack.beam ? attack.beam->range : shot_range(*attack.shot, target.chest().y - self.eye().y);
        const float range = std::min(self.tuning<Brain>()->shooting_range(), reach / end_beyond);
        // It keeps out of its own blast, if that leaves it anywhere to fire from.
        const float splash = attack.shot ? attack.shot->splash : 0;
        const float least = splash > 0 ? std::min(splash + 2 * self.body().radius + target.radius, 0.8F * range) : 0;
        return {least, end_beyond * range, begin_within * range};
    }
    const float most = swing_range(self, attack, target) + attack.lunge;
    const float least = least_swing_range(self, attack, target);
    const float touching = std::min(most / end_beyond, 1.15F * (self.body().radius + target.radius));
    const float range =
        std::max({std::min(wanted, most / end_beyond), touching, least > 0 ? (least + most) / 2 / begin_within : 0});
    return {least, most, begin_within * range};
}

bool is_open_to_brain(const Self& self, const Attack& attack) {
    if (attack.form != Attack::Form::named) return true;
    return attack.weight > 0 && attack.from_phase <= phase_of(self) &&
           (attack.weapon.empty() || count_of(self, attack.weapon.id()) > 0) &&
           (has_ammo(self, attack) || can_reload(self, attack)) &&
           (attack.when == Attack::When::any || (attack.when == Attack::When::ground) == self.actor().motor.grounded);
}

bool is_ready(const Self& self, const Attack& attack) {
    // Cooldowns are counted down after the brain has run, and a rate of fire must not lose that tick.
    constexpr float rounding = 0.02F;  // of one tick
    return cooldown_of(self, attack) <= (attack.rate > 0 ? attack.windup + self.dt : self.dt * rounding) &&
           is_open_to_brain(self, attack) && has_ammo(self, attack) &&
           (attack.stamina == 0 || stamina_of(self) >= attack.stamina);
}

Band attack_band(const Self& self, const Presence& target) {
    std::optional<Band> farthest;
    std::optional<Band> nearest;
    for_each_attack(self, [&](const Attack& attack) {
        if (!attack.trigger || !is_open_to_brain(self, attack)) return;
        Band band = band_of(self, attack, target);
        if (!attack.range) band.most = band.stop_at / begin_within * end_beyond;
        if (!nearest || band.stop_at < nearest->stop_at) nearest = band;
        // A gunner waits out a cooldown where it stands, but one that has something better to do closes in.
        const bool counts = attack.range
                                ? distance(target.position, self.position()) >= band.least && is_ready(self, attack)
                                : !attack.is_close() || is_ready(self, attack);
        if (counts && (!farthest || band.stop_at > farthest->stop_at)) farthest = band;
    });
    const float wanted = self.tuning<Brain>()->attack_range;
    return farthest.value_or(nearest.value_or(Band{0, end_beyond * wanted, begin_within * wanted}));
}

bool can_shoot(const Self& self) {
    bool found = false;
    for_each_attack(self, [&found](const Attack& attack) { found = found || !attack.is_close(); });
    return found;
}

bool is_ready(const Self& self) {
    const auto is_too_near = [&self](const Attack& attack) {
        const Presence* target = attack.range ? target_of(self) : nullptr;
        return target != nullptr && distance(target->position, self.position()) < attack.range->x;
    };
    bool found = false;
    for_each_attack(self, [&](const Attack& attack) {
        found = found || (!attack.is_close() && attack.trigger && is_ready(self, attack) && !is_too_near(attack));
    });
    return (found && has_rested(self)) || has_turn(self);
}

bool has_rested(const Self& self) {
    const Attacks::Kept* kept = self.kept<Attacks>();
    if (kept == nullptr) return true;
    const Vec2 pause = self.tuning<Brain>()->attack_pause;
    return kept->since_attack >= Random{kept->last_serial}.between(pause.x, pause.y);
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
