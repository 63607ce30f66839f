#pragma once

#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Warns of each actor and spawner whose `follow` or `open_doors` can do nothing.
void check_allies(Scene& scene);

}  // namespace lunge::inline io
