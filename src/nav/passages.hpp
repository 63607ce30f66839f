#pragma once

#include "nav/tile_marks.hpp"

namespace lunge::inline nav {

/// Voxels are coarse, so shrinking the walkable area by the body's radius closes doorways and catwalks that the body
/// can pass. This gives back a strip down the middle of each, after trying the real body there. `whole` is the areas
/// before they were shrunk.
void reopen_passages(rcCompactHeightfield& open, std::span<const unsigned char> whole, const TriangleMesh& geometry,
                     const BakeGrid& grid, const TileMarks& marks);

}  // namespace lunge::inline nav
