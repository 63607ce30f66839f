#pragma once

#include "figures/joint.hpp"
#include "lunge/sim/world.hpp"

namespace lunge::app {

/// Where the rungs of a 3D ladder zone are.
struct LadderStand {
    Vec3 offset{};  ///< From the zone's middle to theirs.
    float yaw = 0;  ///< Of a climber.
    float width = 0;
};

/// Against the wall behind the zone; or with none, along the zone's longer side.
LadderStand ladder_stand(const World& world, const Zone& zone);

/// Side by side, as many as fill the stand's width.
void paint_ladder(Picture& picture, const Joint& middle, float height, const LadderStand& stand);

/// In 2D, behind whoever climbs it.
void paint_side_ladder(Picture& picture, const Joint& middle, Vec3 size);

}  // namespace lunge::app
