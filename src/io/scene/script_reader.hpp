#pragma once

#include "io/text/document.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Reads a scene's triggers and input, which name its actors and doors.
void read_script(const Table& root, Scene& scene);

}  // namespace lunge::inline io
