#pragma once

#include "lunge/io/scene.hpp"

namespace lunge {

/// Reads a level file alone, as a scene with nobody in it: OBJ, glTF, a Quake map, Tiled or LDtk, by its extension.
/// Unlike `load_scene`, it needs no floor to put a player on.
Result<Scene> load_level(const std::filesystem::path& path, const Catalog& catalog = standard_catalog());
Result<Scene> load_level(std::shared_ptr<const FileSystem> files, const std::filesystem::path& path,
                         const Catalog& catalog = standard_catalog());

/// Whether a file's extension is that of a level.
bool is_level_file(const std::filesystem::path& path);

}  // namespace lunge
