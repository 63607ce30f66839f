#pragma once

#include "lunge/sim/world.hpp"

// The weapons of a kind, as the number keys, the wheel and the HUD count them.

namespace lunge::app {

/// In the order in which its attacks first name them, which is also the order of `next_weapon`.
std::vector<Symbol> weapons_of(const Kind& kind);

/// What the player has asked to hold, other than by `next_weapon`.
struct WeaponChoice {
    std::size_t number = 0;  ///< Its place in `weapons_of`, from 1; or 0.
    std::size_t steps_back = 0;
};

/// The weapon that a choice means; or none.
NameId chosen_weapon(const World& world, const Actor& actor, WeaponChoice choice);

}  // namespace lunge::app
