#pragma once

#include "lunge/sim/self.hpp"

namespace lunge::inline ai {

/// Whether a player of its team is about to walk through a place. In 2D, with no side to step to, nobody is.
bool is_in_a_players_lane(const Self& self, Vec3 place);

/// A place a short walk away that is clearly less in the way than `present`, if there is one.
std::optional<Vec3> better_resting_place(const Self& self, const Presence& leader, Vec3 present);

/// Ground beside its leader, and behind if possible, that it could walk to that player from.
std::optional<Vec3> place_to_rejoin(const Self& self, const Presence& leader);

}  // namespace lunge::inline ai
