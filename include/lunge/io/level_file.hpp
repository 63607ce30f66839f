#pragma once

#include <filesystem>
#include <vector>

#include "lunge/collide/triangle.hpp"
#include "lunge/core/result.hpp"

namespace lunge {

struct LevelFile {
    std::vector<Triangle> triangles;  ///< All that the file draws, in metres.
    std::vector<Error> warnings;      ///< What was left out, and why.
    int dimensions = 3;
};

/// Reads a level in the format that its extension names: Wavefront OBJ, Tiled or LDtk. Of the last two it gives only
/// the fixed solids, and `load_scene` gives all.
Result<LevelFile> load_level(const std::filesystem::path& path);

}  // namespace lunge
