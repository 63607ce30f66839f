#pragma once

#include "io/map_cast.hpp"

namespace lunge::inline io {

/// Reads the triggers of a scene and of its level, which name its actors, doors, platforms and spawners.
void read_triggers(const Table& root, MapCast& placed, Scene& scene);

/// All but those of its box.
std::vector<std::string_view> trigger_keys();

}  // namespace lunge::inline io
