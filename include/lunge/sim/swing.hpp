#pragma once

#include "lunge/sim/intent.hpp"

namespace lunge {

/// What the built-in brain needs to fight with a close-range attack. An action state gives it from its `swing` hook.
/// The hitbox is taken to be a sphere, `reach` from the chest along the look.
struct Swing {
    Button button = Button::attack;  ///< The brain presses it in every tick that it wants to strike.
    float reach = 1;
    float radius = 1;
    float lunge = 0;    ///< How far the body steps forward before the hit.
    float windup = 0;   ///< Seconds to the hit. The brain stops turning after its target in the last third.
    bool ready = true;  ///< False while it cools down, so that another attacker gets the turn.
};

}  // namespace lunge
