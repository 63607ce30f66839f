#pragma once

#include "lunge/combat/attacks.hpp"
#include "lunge/combat/gun.hpp"
#include "lunge/combat/laser.hpp"
#include "lunge/combat/melee.hpp"
#include "lunge/sim/tick.hpp"

// An actor's attacks, whichever table gives them. Nothing else needs to know the tables apart.

namespace lunge {

/// Visits each attack that an actor has, with its modifiers, in the order of `attacks_of`.
template <class Visit>
void for_each_attack(const Self& self, Visit visit) {
    if (const Attacks* attacks = self.tuning<Attacks>()) {
        for (const Keyed<Attack>& entry : attacks->list) visit(entry.value);
    }
    if (const Melee* melee = self.tuning<Melee>()) visit(melee->attack);
    if (const Laser* laser = self.tuning<Laser>()) visit(laser->attack);
    if (const Gun* gun = self.tuning<Gun>()) visit(gun->attack);
}

/// The attack that an actor is in the middle of. It is false when there is none.
struct RunningAttack {
    const Attack* attack = nullptr;
    const AttackRun* run = nullptr;

    explicit operator bool() const { return attack != nullptr; }

    /// From 0 to 1 through `run->stage`.
    [[nodiscard]] float stage_phase() const;
};

RunningAttack running_attack(const Self& self);
RunningAttack running_attack(const World& world, const Actor& actor);
RunningAttack running_attack(const Tick& tick, const Actor& actor);

/// The attack of a kind in the rules that has this `Symbol::id`, as in `Event::about`; or null.
const Attack* find_attack(const Kind& kind, NameId name);

/// The part of a kind whose name has this id; or null.
const PartType* find_part(const Kind& kind, NameId name);

/// Seconds until it may be used again. It is 0 or a little less when it is ready.
float cooldown_of(const Self& self, const Attack& attack);
void set_cooldown(Self& self, const Attack& attack, float seconds);

/// Where swings start: the chest, or the intent's `aim_origin`.
Vec3 swing_origin(const Self& self);
/// The same, with the look, for a host that draws a hitbox.
SwingAim swing_aim(const World& world, const Actor& actor);

/// The point to look at for an attack to land on a target. It allows for a shot's drop and the target's motion.
Vec3 aim_point(const Self& self, const Attack& attack, const Presence& target);
/// The same for a shot from any point.
Vec3 shot_aim_point(const Self& self, const Shot& shot, Vec3 origin, const Presence& target);

}  // namespace lunge
