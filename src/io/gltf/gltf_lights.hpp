#pragma once

#include "io/gltf/gltf_file.hpp"
#include "io/mesh_file.hpp"

namespace lunge::inline io {

/// Makes lamps of a file's KHR_lights_punctual.
class GltfLights {
public:
    /// `unit` is the metres in one of the file's units.
    GltfLights(GltfFile& file, MeshFile& meshes, double unit) : file_(file), meshes_(meshes), unit_(unit) {}

    /// Of a node's entry for the extension. The sun is the style's, so a directional light gives none. Lights change no
    /// shape, so a fault in one is only a warning.
    std::optional<Appearance::Lamp> lamp_of(const Node& use, const MeshObject& object);

private:
    GltfFile& file_;
    MeshFile& meshes_;
    double unit_;
    std::vector<Node> lights_;
};

}  // namespace lunge::inline io
