#pragma once

#include "lunge/sim/world.hpp"

// Bodies that an edit of the level has put inside a solid, over the void or in a hazard.

namespace lunge::inline replay {

/// How a body stood when it was saved. Only a change in this is the edit's doing: a body may have been falling to its
/// death already, and a house that is one shell of faces looks like a solid from within.
struct Foothold {
    std::int32_t solids = 0;  ///< That it is inside.
    Flag overlaps;            ///< A surface passes through it.
    Flag is_safe;             ///< There is a floor at some depth below, and no hazard on the way.
};

/// By slot.
std::vector<Foothold> footholds_in(const World& world);

/// Moves each of those actors that needs it to the nearest safe ground, and warns of it. Where `before` has no entry
/// for a slot, only a closed solid counts.
std::vector<Error> rescue(World& world, std::span<const Foothold> before, std::span<const ActorId> actors);

}  // namespace lunge::inline replay
