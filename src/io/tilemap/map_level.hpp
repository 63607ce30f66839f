#pragma once

#include "io/map_cast.hpp"
#include "io/map_settings.hpp"
#include "io/tilemap/tile_map.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Adds a map's solids, zones, hints and art to a scene that has none yet, with notes on how it was read.
MapCast add_map(const TileMap& map, const MapSettings& settings, Scene& scene);

}  // namespace lunge::inline io
