#pragma once

#include <span>
#include <vector>

#include "lunge/collide/triangle.hpp"

namespace lunge::inline io {

/// Sets `order` to three places in `corners` for each triangle of a polygon, convex or not. There are always two
/// triangles fewer than it has corners.
void triangulate(std::span<const Vec3> corners, std::vector<std::size_t>& order);

}  // namespace lunge::inline io
