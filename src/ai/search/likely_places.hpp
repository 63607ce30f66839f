#pragma once

#include "lunge/ai/investigation.hpp"

namespace lunge::inline ai {

/// Where a foe that kept on as it was going would be, if that is worth a walk and nobody has claimed it.
std::optional<Vec3> place_ahead_of(const Self& self, const Clue& clue);

/// The likeliest place near a clue that is hidden both from there and from the actor, that the actor can get to, and
/// that nobody has claimed.
std::optional<Vec3> hiding_place_near(const Self& self, const Clue& clue);

}  // namespace lunge::inline ai
