#pragma once

#include "lunge/ai/gangway.hpp"
#include "lunge/nav/bake.hpp"
#include "lunge/nav/terrain.hpp"

namespace lunge::inline ai {

/// The gangways that a kind proves able to take, of each platform that can carry it from one floor to another.
/// `vessels` is from `vessels_of`.
Result<std::vector<Gangway>> bake_gangways(const Rules& rules, const Kind& kind, const Terrain& terrain,
                                           const Obstacles& obstacles, std::span<const ColliderId> vessels,
                                           Executor* executor);

std::span<const Gangway> of_one_vessel(std::span<const Gangway> all, ColliderId vessel);

/// Adds a link from each way on to each other floor that there is a way off at. They stay in order along x.
void add_rides(const Level& level, const Kind& kind, std::span<const Gangway> gangways, std::vector<Link>& links);

/// Whether gangways that were read from a file can be used in this level.
bool are_sound(std::span<const Gangway> gangways, const Level& level);

}  // namespace lunge::inline ai
