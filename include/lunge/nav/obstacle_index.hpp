#pragma once

#include "lunge/collide/box_tree.hpp"
#include "lunge/nav/bake.hpp"

namespace lunge {

/// For finding the obstacles that are near a place.
struct ObstacleIndex {
    explicit ObstacleIndex(const Obstacles& obstacles) : hazards(obstacles.hazards) {
        doors.update(obstacles.doors.size(), [&](std::uint32_t index) { return obstacles.doors[index].bounds(); });
    }

    BoxTree hazards;
    BoxTree doors;
};

}  // namespace lunge
