#pragma once

#include "lunge/core/random.hpp"
#include "lunge/sim/body.hpp"
#include "lunge/sim/level.hpp"

namespace lunge::test {

/// Rooms, stairs, stairwells, spirals, ramps, corridors and catwalks in a chain, at odd heights and at any angle, with
/// nothing round them to land on.
struct Building {
    Level level;
    std::vector<Vec3> walk;  ///< From one end to the other. Its parts may cut through each other, and block that.
    std::string plan;        ///< In words.
};

/// Its doorways and passages may be only 0.1 m wider than the body.
Building random_building(Random& random, const Body& body);

}  // namespace lunge::test
