#pragma once

#include <array>

#include "lunge/collide/triangle_mesh.hpp"

namespace lunge {

struct TriangleMesh::Tree {
    static constexpr std::size_t width = 8;
    using Lanes = std::array<std::array<float, 4>, width / 4>;

    /// Boxes side by side, so that one pass of vector instructions tests them all.
    struct alignas(64) Node {
        std::array<Lanes, 6> sides;             ///< The least x, y and z, and then the most.
        std::array<std::int32_t, width> child;  ///< A node's index, or the complement of a face's.
        unsigned faces;                         ///< A bit for each child that is a face.
        unsigned inner;                         ///< And for each that is a node.
    };

    std::vector<Node> nodes;
};

}  // namespace lunge
