#pragma once

#include "draw/picture.hpp"
#include "lunge/sim/fixed_step.hpp"
#include "play/posture.hpp"

namespace lunge::app {

/// Adds an actor as a jointed figure. Returns where its hands are.
std::array<Vec3, 2> paint_figure(Picture& picture, const World& world, const Actor& actor, Pose pose,
                                 const Posture& posture);

}  // namespace lunge::app
