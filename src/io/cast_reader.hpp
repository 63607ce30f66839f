#pragma once

#include "io/kind_reader.hpp"
#include "lunge/io/scene.hpp"

namespace lunge {

/// Adds the player, the actors, the spawners and the kinds that they use. The level must be read already.
void read_cast(const Table& root, const KindReader& kinds, Scene& scene, Executor* executor);

}  // namespace lunge
