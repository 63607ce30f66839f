#pragma once

#include "figures/sculptor.hpp"
#include "figures/skeleton.hpp"

namespace lunge::app {

/// Adds the body, head and clothes of a two-legged model.
void add_costume(const Sculptor& figure, const Skeleton& bones);

}  // namespace lunge::app
