#pragma once

#include "io/gltf/gltf_file.hpp"
#include "io/mesh_file.hpp"

namespace lunge::inline io {

/// Adds a glTF's materials and images to a `MeshFile`, as they are asked for.
class GltfMaterials {
public:
    /// A material, and how a primitive finds its places in the image.
    struct Use {
        std::uint32_t material = 0;
        std::optional<std::string> texel_attribute{};
        Vec2 across{1, 0};
        Vec2 down{0, 1};
        Vec2 offset{};

        [[nodiscard]] Vec2 texel(Vec2 written) const { return offset + across * written.x + down * written.y; }
    };

    GltfMaterials(GltfFile& file, MeshFile& meshes) : file_(file), meshes_(meshes) {}

    /// They change no shape, so a fault in one is only a warning.
    const Use& of(const Node& primitive);

private:
    void read(const Node& node, Scenery::Material& material, Use& use);
    void read_texture(const Node& reference, Scenery::Material& material, Use& use);
    std::optional<std::uint32_t> image(const Node& index);

    GltfFile& file_;
    MeshFile& meshes_;
    std::map<std::optional<std::uint32_t>, Use> uses_;
    std::map<std::uint32_t, std::optional<std::uint32_t>> images_;
};

}  // namespace lunge::inline io
