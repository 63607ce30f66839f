#pragma once

#include "lunge/sim/world.hpp"

namespace lunge {

struct DebugLine {
    enum class Shows {
        sight,
        lose_range,
        hearing,
        attack_range,
        path,
        target,
        clue,
        route,   ///< The loop of its patrol.
        notice,  ///< From its eye toward a foe that it is noticing, as far as its meter is full.
        alert,   ///< The range of its call, and the way to whoever called it.
        search,  ///< The places that it will look in.
        cover,   ///< Where it hides, and where it steps out to shoot.
        leader,  ///< To the player that it follows.
    };

    Vec3 from;
    Vec3 to;
    Shows shows = Shows::sight;
};

/// Appends what a living actor senses and plans, for a host to draw: its cone as walls cut it, its ranges, its path,
/// and a line to its target or to the place that it would search.
void add_debug_lines(const World& world, const Actor& actor, std::vector<DebugLine>& lines);

}  // namespace lunge
