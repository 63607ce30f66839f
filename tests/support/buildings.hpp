#pragma once

#include "lunge/core/random.hpp"
#include "lunge/sim/body.hpp"
#include "lunge/sim/level.hpp"

namespace lunge::test {

/// Rooms, stairs, stairwells, spirals, ramps, corridors and catwalks in a chain, at odd heights and at any angle, with
/// nothing round them to land on.
struct Building {
    enum class Leg { walk, ride, ladder, swim, window };

    Level level;
    std::vector<Vec3> walk;  ///< From one end to the other. Its parts may cut through each other, and block that.
    std::vector<Leg> legs;   ///< Between each two of those places.
    std::string plan;        ///< In words.
};

enum class Fittings {
    plain,
    /// Also lifts, ferries, ladders, pools, and windows with a sill to jump.
    varied,
    /// The same, and each end is a closed cell with one small window, high up.
    for_flyers
};

/// Its doorways and passages may be only 0.1 m wider than the body.
Building random_building(Random& random, const Body& body, Fittings fittings = Fittings::plain);

}  // namespace lunge::test
