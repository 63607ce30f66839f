#pragma once

#include <span>
#include <vector>

#include "lunge/collide/triangle.hpp"

namespace lunge {

/// Appends the triangles of a polygon, convex or not. There are always two fewer than it has corners.
void triangulate(std::span<const Vec3> corners, std::vector<Triangle>& triangles);

}  // namespace lunge
