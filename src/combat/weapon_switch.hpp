#pragma once

#include "lunge/sim/self.hpp"

// Which weapon an actor with `attacks` has in hand.

namespace lunge::inline combat {

/// The one in hand if it is still carried, or else the first that is.
NameId weapon_to_hold(const Self& self);

/// One tick of `next_weapon`.
void switch_weapons(Self& self);

/// One that is newly found, or that a host asks for, comes into the hand.
void take_up_weapons(Self& self, const Effect& effect);

}  // namespace lunge::inline combat
