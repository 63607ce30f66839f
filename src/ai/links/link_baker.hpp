#pragma once

#include "lunge/nav/bake.hpp"
#include "lunge/nav/cached_bake.hpp"
#include "lunge/nav/terrain.hpp"
#include "lunge/sim/rules.hpp"

namespace lunge::inline ai {

/// Whether a link would be worth having between two places, given the walk that a pathfinder with no links finds.
bool is_a_short_cut(Pathfinder& walker, Vec3 from, Vec3 to);

/// Kinds for which this is the same have the same links.
std::uint64_t link_signature(const Kind& kind);

/// The place in the host's cache of what trials of this kind find in this level. `more` is a hash of whatever else
/// that depends on.
BakeCache cache_for_trials(const Rules& rules, const Kind& kind, const Obstacles& obstacles, Executor* executor,
                           std::string_view subject, std::uint64_t more);

/// The links that a kind with a brain proves able to take, in the order of where they begin along x.
Result<std::vector<Link>> bake_links(const Rules& rules, const Kind& kind, const Terrain& terrain,
                                     const Obstacles& obstacles, Executor* executor);

/// Whether links that were read from a file can be used.
bool are_sound(std::span<const Link> links);

}  // namespace lunge::inline ai
