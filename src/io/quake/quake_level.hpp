#pragma once

#include "io/map_cast.hpp"
#include "io/map_settings.hpp"
#include "io/quake/quake_file.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Adds a Quake map's solids, machines, zones and scenery to a scene that has none yet, with notes on how it was read.
MapCast add_quake_map(const QuakeMap& map, const FilePath& folder, const MapSettings& settings, Scene& scene);

}  // namespace lunge::inline io
