#pragma once

#include "io/mesh_file.hpp"

namespace lunge::inline io {

/// Reads the default scene of a glTF or GLB file. Throws `Refusal`.
MeshFile read_gltf(const FilePath& path, const Affine& to_world);

}  // namespace lunge::inline io
