#pragma once

#include "play/sculptor.hpp"
#include "play/skeleton.hpp"

namespace lunge::app {

/// Adds the body, head and clothes of a two-legged model.
void add_costume(const Sculptor& figure, const Skeleton& bones);

}  // namespace lunge::app
