#pragma once

#include "figures/posture.hpp"
#include "lunge/combat/animation.hpp"

namespace lunge::app {

/// Whether its melee weapon is what it now has in hand.
bool wields_blade(const World& world, const Actor& actor);

/// Lays what an actor holds, and its attack, impact or death, over what its legs are doing. `seconds` is its age.
void pose_for_fight(Posture& pose, const World& world, const Actor& actor, const Animation& animation, float seconds);

}  // namespace lunge::app
