#pragma once

#include <filesystem>
#include <vector>

#include "lunge/collide/triangle.hpp"
#include "lunge/core/result.hpp"

namespace lunge {

struct LevelFile {
    std::vector<Triangle> triangles;  ///< All that the file draws, in metres.
    std::vector<Error> warnings;      ///< What was left out, and why.
};

/// Reads a mesh, in the format that its extension names. The one format is Wavefront OBJ.
Result<LevelFile> load_level(const std::filesystem::path& path);

}  // namespace lunge
