#pragma once

#include "io/tilemap/tile_map.hpp"

namespace lunge::inline io {

/// As `read_tile_map`. The levels are laid out as the project has them, and their layers are joined by name.
TileMap read_ldtk(const Node& root, const MapSettings& settings);

}  // namespace lunge::inline io
