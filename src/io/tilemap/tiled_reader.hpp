#pragma once

#include "io/tilemap/tile_map.hpp"

namespace lunge {

TileMap read_tiled(const Node& root);

}  // namespace lunge
