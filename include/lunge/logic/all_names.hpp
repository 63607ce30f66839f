#pragma once

#include "lunge/combat/game_names.hpp"

namespace lunge {

/// The names of a game, with those of its variables, of the scenes that it leads on to, and of the items that only its
/// triggers and drops mention.
GameNames all_names(const Rules& rules);

}  // namespace lunge
