#pragma once

#include "io/text/document.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Reads a scene's scripted input, which names its actors.
void read_script(const Table& root, Scene& scene);

}  // namespace lunge::inline io
