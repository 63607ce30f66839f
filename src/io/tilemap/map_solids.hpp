#pragma once

#include "io/tilemap/tile_map.hpp"
#include "lunge/collide/triangle.hpp"

// Outlines, in metres with y up, as the solids of a 2D world.

namespace lunge::inline io {

Bounds bounds_of(const Outline& outline);

/// Whether it is a box that is not turned.
bool is_upright_box(const Outline& outline);

/// Fewer boxes that cover the same ground: those that touch in a row are joined, and then rows of one width.
std::vector<Bounds> joined_boxes(std::vector<Bounds> boxes);

/// The same, but columns are joined first, so that the top of each box is the top of all that is joined to it.
std::vector<Bounds> joined_columns(std::vector<Bounds> boxes);

/// A closed outline gives a prism that faces outward, and an open one a wall that faces up. One with no size gives
/// none.
std::vector<Triangle> triangles_of(Outline outline);

}  // namespace lunge::inline io
