#pragma once

#include "lunge/sim/self.hpp"
#include "sim/world_data.hpp"

namespace lunge::inline sim {

struct PadTouch {
    const Zone* pad = nullptr;
    float moment = 0;  ///< How far through the move, from 0 to 1.
};

/// The first launch pad that the body entered in the move that it has just made; or else one that lifts, and that it
/// is standing in, at the moment 1.
std::optional<PadTouch> pad_met(const World::Data& world, const Self& self, Vec3 moved);

void launch_from(Self& self, const Zone& pad);

/// For a body that has been put somewhere, and so entered by no move.
void launch_if_on_a_pad(const World::Data& world, Self& self);

}  // namespace lunge::inline sim
