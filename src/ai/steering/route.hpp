#pragma once

#include "lunge/ai/steering.hpp"

namespace lunge::inline ai {

/// The end of a path is reached from this far, in metres. It is wide enough to stop in without shaking.
inline constexpr float arrival_range = 0.15F;

/// In seconds. A body that has left its path may no longer have a clear way to the next corner.
inline constexpr float oldest_path_in_a_crowd = 0.25F;

/// In place of a link's number: the route ends with a drop that it has found for itself.
inline constexpr std::uint32_t own_drop = UINT32_MAX - 1;

/// Once in each tick that a route is followed: drops the corners that have been passed, and plans again when it is due.
void keep_route_fresh(Self& self, Route& route, Vec3 goal);

}  // namespace lunge::inline ai
