#pragma once

#include "io/look/figure_colors.hpp"
#include "io/look/figure_joints.hpp"

namespace lunge::figures {

/// Fills `Figure::poses` from `[poses]`. A pose that has both values of its own and keys becomes two.
void read_poses(const Layers& layers, Joints& joints, const Colors& colors, Inputs& inputs, Figure& figure);

}  // namespace lunge::figures
