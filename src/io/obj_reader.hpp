#pragma once

#include "lunge/io/level_file.hpp"

namespace lunge {

inline constexpr std::size_t most_obj_megabytes = 1024;

/// Reads the geometry of a Wavefront OBJ file. Throws `Refusal`.
LevelFile read_obj(const std::filesystem::path& path);

}  // namespace lunge
