#pragma once

#include "io/look/figure_colors.hpp"
#include "io/look/figure_joints.hpp"

namespace lunge::figures {

/// Fills `Figure::shapes` from `[shapes]`.
void read_shapes(const Layers& layers, const Joints& joints, Colors& colors, Figure& figure);

}  // namespace lunge::figures
