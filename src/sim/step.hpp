#pragma once

#include "sim/world_data.hpp"

namespace lunge::inline sim {

/// One tick: every phase, in order.
void run_tick(World::Data& world, const Inputs& inputs, Executor* executor);

}  // namespace lunge::inline sim
