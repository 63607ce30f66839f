#pragma once

#include "io/tilemap/tile_map.hpp"
#include "lunge/sim/rules.hpp"

namespace lunge::inline io {

/// LDtk allows no dot in a field's name, so there `health_max` stands for `health.max`, and `give_gate_key` for
/// `give.gate_key`. This renames each property that spells a key in that way.
void put_dots_in_names(TileMap& map, const Catalog& catalog);

}  // namespace lunge::inline io
