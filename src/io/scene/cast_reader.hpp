#pragma once

#include "io/kinds/kind_reader.hpp"
#include "io/map_cast.hpp"

namespace lunge::inline io {

/// Adds the player, the actors, the spawners and the kinds that they use. The level must be read already.
void read_cast(const Table& root, const KindReader& kinds, MapCast& placed, Scene& scene, Executor* executor);

}  // namespace lunge::inline io
