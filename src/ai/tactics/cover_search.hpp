#pragma once

#include "lunge/ai/cover.hpp"
#include "lunge/ai/weapons.hpp"

namespace lunge::inline ai {

/// Why a place will not do. A later one came nearer to doing.
enum class CoverFault { exposed, too_near, out_of_range, no_shot, taken, no_way, none };

struct FoundCover {
    CoverFault fault = CoverFault::exposed;
    CoverPlace place{};
    float way = 0;  ///< The metres that it must walk.
};

/// The best place within `cover.range` against a foe who stands as `threat` does. It tries a fixed number of points,
/// which `seed` shifts, so a small thing that one search misses may be found by the next.
FoundCover find_cover(const Self& self, const Presence& threat, const Band& band, std::uint64_t seed);

/// What is now wrong with a place that was found. It is less strict than the search, so that nobody dithers.
CoverFault fault_of_cover(const Self& self, const Presence& threat, const Band& band, const CoverPlace& place);

}  // namespace lunge::inline ai
