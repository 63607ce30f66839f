#pragma once

#include "lunge/combat/arsenal.hpp"

// What the fighting states need to know of an actor's weapons.

namespace lunge {

/// Shares of an attack's range. They differ so that a target on the boundary causes no flicker.
inline constexpr float begin_within = 0.95F;
inline constexpr float end_beyond = 1.1F;

/// The distances to a target at which a brain uses an attack.
struct Band {
    float least = 0;
    float most = 0;
    float stop_at = 0;  ///< How near it comes before it stops to attack.

    [[nodiscard]] constexpr bool holds(float away) const { return away >= least && away <= most; }
};

/// The attack's `range`; or else where it lands, but no farther than `brain.attack_range` allows.
Band band_of(const Self& self, const Attack& attack, const Presence& target);

/// Whether a brain may choose it in this phase, and has its weapon and ammunition, or can reload.
bool is_open_to_brain(const Self& self, const Attack& attack);

/// Whether it could also begin now, once its weapon is in hand.
bool is_ready(const Self& self, const Attack& attack);

/// The band of the farthest attack that is worth stopping for. With no attacks, it is `brain.attack_range`.
Band attack_band(const Self& self, const Presence& target);

bool can_shoot(const Self& self);

/// Whether any attack has cooled, and may be used.
bool is_ready(const Self& self);

/// Whether its `brain.attack_pause` is over.
bool has_rested(const Self& self);

bool is_facing(const Self& self, Vec3 point);

/// The target, if it is this near with a clear line to it.
const Presence* target_within(const Self& self, float range);

/// One tick of the `attack` state, with no step: aims, and uses whichever attacks fit. One that `is_cornered` also
/// fires from nearer than it should.
void attack_target(Self& self, const Presence& target, bool is_cornered = false);

/// If it has lost sight of its target in the middle of a shot that cannot be called off, keeps that shot's aim, which
/// would otherwise go wherever the next state happens to look. Returns whether it did.
bool holds_its_aim(Self& self, const Presence* target);

/// Whether a straight walk would bring its body against the other's.
bool can_run_into(const Self& self, const Presence& other);

}  // namespace lunge
