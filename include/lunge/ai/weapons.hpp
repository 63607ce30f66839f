#pragma once

#include "lunge/sim/self.hpp"

// What the fighting states need to know of an actor's weapons.

namespace lunge {

/// Shares of an attack's range. They differ so that a target on the boundary causes no flicker.
inline constexpr float begin_within = 0.95F;
inline constexpr float end_beyond = 1.1F;

/// How far off a swing still lands on the target, or 0.
float melee_range(const Self& self, const Presence& target);

/// How far off the target must be, for a long weapon not to land behind it; or 0.
float least_melee_range(const Self& self, const Presence& target);

/// `brain.attack_range`; but it must not stop where its swings and shots meet only air.
float attack_range(const Self& self, const Presence& target);

/// The point to aim a gun at, so that a shot comes down on the target's chest.
Vec3 shot_mark(const Self& self, const Presence& target);

bool can_shoot(const Self& self);

/// Whether any weapon has cooled, and may be used.
bool is_ready(const Self& self);

bool is_facing(const Self& self, Vec3 point);

/// The target, if it is this near with a clear line to it.
const Presence* target_within(const Self& self, float range);

/// Whether a straight walk would bring its body against the other's.
bool can_run_into(const Self& self, const Presence& other);

}  // namespace lunge
