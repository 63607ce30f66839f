#pragma once

#include "io/gltf/gltf_accessor.hpp"
#include "io/gltf/gltf_materials.hpp"

namespace lunge::inline io {

/// Turns a glTF's meshes into triangles, about their own origins.
class GltfMeshes {
public:
    GltfMeshes(GltfFile& file, Accessors& accessors, MeshFile& meshes)
        : file_(file), accessors_(accessors), materials_(file, meshes) {}

    /// From the counts that the file gives, with nothing decoded. Each primitive counts as at least 1.
    std::uint64_t count_triangles(const Node& mesh);

    /// `weights` are those of its morph targets.
    std::vector<MeshObject::Run> read(const Node& mesh, const std::vector<Node>& weights, bool skinned = false);

    /// How many primitives `read` has passed over, as they are points or lines.
    [[nodiscard]] std::size_t flimsy() const { return flimsy_; }

private:
    std::uint64_t triangles_of(const Node& primitive);
    MeshObject::Run read_primitive(const Node& primitive, const std::vector<Node>& weights, bool skinned);

    GltfFile& file_;
    Accessors& accessors_;
    GltfMaterials materials_;
    std::size_t flimsy_ = 0;
};

}  // namespace lunge::inline io
