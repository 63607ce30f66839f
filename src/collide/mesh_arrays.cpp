#include "lunge/collide/mesh_arrays.hpp"

#include <array>

namespace lunge {
namespace {

template <class Index>
Result<std::vector<Triangle>> assemble(std::span<const float> vertices, std::span<const Index> indices,
                                       const MeshOptions& options) {
    if (options.stride < 3) return Error{"a vertex needs at least 3 floats", "stride"};
    if (indices.size() % 3 != 0) {
        return Error{"there are " + std::to_string(indices.size()) + ", which is not a multiple of 3", "indices"};
    }
    // The last vertex needs no padding after its position.
    const std::size_t count = vertices.size() < 3 ? 0 : (vertices.size() - 3) / options.stride + 1;
    std::vector<Triangle> triangles;
    triangles.reserve(indices.size() / 3);
    std::array<Vec3, 3> corners;
    for (std::size_t place = 0; place < indices.size(); ++place) {
        const std::size_t index = indices[place];
        if (index >= count) {
            return Error{"it is " + std::to_string(index) + ", but there are " + std::to_string(count) + " vertices",
                         "indices[" + std::to_string(place) + "]"};
        }
        const std::span<const float> floats = vertices.subspan(index * options.stride);
        corners[place % 3] = {floats[0], floats[1], floats[2]};
        if (!is_finite(corners[place % 3])) return Error{"it is not finite", "vertex " + std::to_string(index)};
        if (place % 3 == 2) triangles.push_back({corners[0], corners[1], corners[2], options.surface});
    }
    return triangles;
}

}  // namespace

Result<std::vector<Triangle>> triangles_from(std::span<const float> vertices, std::span<const std::uint32_t> indices,
                                             const MeshOptions& options) {
    return assemble(vertices, indices, options);
}

Result<std::vector<Triangle>> triangles_from(std::span<const float> vertices, std::span<const std::uint16_t> indices,
                                             const MeshOptions& options) {
    return assemble(vertices, indices, options);
}

}  // namespace lunge
