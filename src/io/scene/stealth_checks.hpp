#pragma once

#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Warns of a route, an alert or a search that is set up so that it can do nothing.
void check_stealth(Scene& scene);

}  // namespace lunge::inline io
