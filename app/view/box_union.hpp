#pragma once

#include <vector>

#include "lunge/core/bounds.hpp"

namespace lunge::app {

/// Few boxes that fill the same space as these, and do not overlap. Faces that nearly touch are made to.
std::vector<Bounds> disjoint_boxes(std::vector<Bounds> boxes);

/// Takes a box out of each of `pieces`.
void cut_out(std::vector<Bounds>& pieces, const Bounds& hole);

}  // namespace lunge::app
