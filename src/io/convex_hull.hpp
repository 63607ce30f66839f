#pragma once

#include <span>
#include <vector>

#include "lunge/collide/triangle.hpp"

namespace lunge::inline io {

/// The convex solid round a mesh, with at most 258 corners. A mesh that is flat comes back as it is.
std::vector<Triangle> convex_hull(std::span<const Triangle> mesh);

}  // namespace lunge::inline io
