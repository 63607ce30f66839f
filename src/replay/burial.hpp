#pragma once

#include "lunge/sim/world.hpp"

// Bodies that an edit of the level has put inside a solid.

namespace lunge {

/// How a body stood when it was saved. A house that is one shell of faces looks like a solid from within, so only a
/// change in this shows that a body has been buried.
struct Burial {
    std::int32_t solids = 0;  ///< That it is inside.
    Flag overlaps;            ///< A surface passes through it.
    Flag has_floor;           ///< At any depth below.
};

/// By slot.
std::vector<Burial> burials_in(const World& world);

/// Moves each buried body to the nearest place with room, and warns of it. Where `before` has no entry for a slot,
/// only a closed solid counts.
std::vector<Error> dig_out(World& world, std::span<const Burial> before, std::span<const ActorId> actors);

}  // namespace lunge
