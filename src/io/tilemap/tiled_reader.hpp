#pragma once

#include "io/tilemap/tile_map.hpp"

namespace lunge::inline io {

TileMap read_tiled(const Node& root);

}  // namespace lunge::inline io
