#pragma once

#include "lunge/combat/attack_run.hpp"

// The built-in ways for an attack to reach its victims.

namespace lunge::inline combat {

void sweep_hitbox(Self& self, const Blow& blow);

void fire_shot(Self& self, const Blow& blow);

/// One tick of the windup or the burn.
void shine_beam(Self& self, const Blow& blow);

/// Tells those whom an attack may hit that it is coming.
void telegraph(Self& self, const Attack& attack, const AttackRun& run);

}  // namespace lunge::inline combat
