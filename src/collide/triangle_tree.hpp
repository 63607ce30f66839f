#pragma once

#include <array>

#include "lunge/collide/triangle_mesh.hpp"

namespace lunge {

struct TriangleMesh::Tree {
    static constexpr std::size_t width = 4;
    using Lanes = std::array<float, width>;

    /// Boxes side by side, so that one pass of vector instructions tests them all.
    struct alignas(64) Node {
        std::array<Lanes, 6> sides;             ///< The least x, y and z, and then the most.
        std::array<std::int32_t, width> child;  ///< A node's index, or the complement of a face's.
        unsigned used;                          ///< A bit for each.
    };

    std::vector<Node> nodes;
};

}  // namespace lunge
