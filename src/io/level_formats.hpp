#pragma once

#include "io/map_cast.hpp"
#include "io/map_settings.hpp"
#include "io/text/file_path.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Adds a level file, in the format that its extension names, to a scene that has no shapes yet.
MapCast add_level(const FilePath& path, const MapSettings& settings, Scene& scene);

}  // namespace lunge::inline io
