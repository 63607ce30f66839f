#pragma once

#include "draw/picture.hpp"
#include "figures/posture.hpp"
#include "lunge/sim/fixed_step.hpp"

namespace lunge::app {

/// A corpse sinks away, and in 2D a figure turns a little to the camera.
Pose shown_pose(const World& world, const Actor& actor, Pose pose, const Posture& posture);

/// Adds an actor that is far off in a horde, as a block or two.
void paint_far_figure(Picture& picture, const World& world, const Actor& actor, Pose pose);

/// Adds an actor as a jointed figure. Returns where its hands are.
std::array<Vec3, 2> paint_figure(Picture& picture, const World& world, const Actor& actor, Pose pose,
                                 const Posture& posture);

}  // namespace lunge::app
