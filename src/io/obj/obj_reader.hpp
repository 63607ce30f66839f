#pragma once

#include "io/mesh_file.hpp"

namespace lunge::inline io {

/// Reads a Wavefront OBJ file and its materials. Throws `Refusal`.
MeshFile read_obj(const FilePath& path, const Affine& to_world);

}  // namespace lunge::inline io
