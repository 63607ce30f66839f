#pragma once

#include "io/mesh_file.hpp"

namespace lunge::inline io {

/// Adds the materials of an OBJ's library to it, and their places to `by_name`. Since they change no shape, a library
/// that is missing or damaged gets only a warning, and then the answer is false.
bool read_mtl(const FilePath& path, MeshFile& meshes, std::map<std::string, std::uint32_t>& by_name);

}  // namespace lunge::inline io
