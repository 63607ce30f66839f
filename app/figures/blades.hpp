#pragma once

#include "figures/sculptor.hpp"
#include "figures/skeleton.hpp"

namespace lunge::app {

/// Adds a melee weapon in one hand or both. It heats up through a wind-up, and glints just before it strikes.
void add_blade(const Sculptor& figure, const Skeleton& bones);

}  // namespace lunge::app
