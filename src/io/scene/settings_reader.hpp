#pragma once

#include "io/text/document.hpp"
#include "lunge/io/scene.hpp"

// The keys that hold for a whole game. A level file may have them as its own properties, and a scene overrides those.

namespace lunge::inline io {

/// `seed`, `fatal_height`, `[game]` and the fields of `Setup`.
void read_settings(const Table& root, Scene& scene);

/// The table of each system.
void read_systems(const Table& root, Scene& scene);

}  // namespace lunge::inline io
