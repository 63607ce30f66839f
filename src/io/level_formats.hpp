#pragma once

#include "io/map_cast.hpp"
#include "io/map_settings.hpp"
#include "lunge/io/scene.hpp"

namespace lunge {

/// Adds a level file, in the format that its extension names, to a scene that has no shapes yet.
MapCast add_level(const std::filesystem::path& path, const MapSettings& settings, Scene& scene);

}  // namespace lunge
