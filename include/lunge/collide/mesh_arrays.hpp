#pragma once

#include <span>
#include <vector>

#include "lunge/collide/triangle.hpp"
#include "lunge/core/result.hpp"

namespace lunge {

struct MeshOptions {
    std::size_t stride = 3;  ///< Floats from one vertex to the next. The first three of each are its x, y and z.
    SurfaceId surface = 0;
};

/// Triangles from a vertex array and an index array, with three indices for each.
Result<std::vector<Triangle>> triangles_from(std::span<const float> vertices, std::span<const std::uint32_t> indices,
                                             const MeshOptions& options = {});
Result<std::vector<Triangle>> triangles_from(std::span<const float> vertices, std::span<const std::uint16_t> indices,
                                             const MeshOptions& options = {});

}  // namespace lunge
