#pragma once

#include "sim/world_data.hpp"

// Effects, from the queue to the actors. These run on one thread.

namespace lunge::inline sim {

/// Starts a tick's queue with the host's effects, and then what was held from the tick before.
void begin_effects(World::Data& world, std::span<const Effect> given);

/// Gives those of the host's effects that are input to their actors.
void deliver_inputs(World::Data& world, std::span<const Effect> given);

/// Delivers all that has been queued since the last call, and all events, and then what those cause.
void deliver_effects(World::Data& world);

/// Just after `spawn`, `receive` or `hear` hooks have run. Systems may have had their turn by then, so what was posted
/// waits for the next tick. `first` is how many effects the first worker held before.
void hold_posts(World::Data& world, std::size_t first);

}  // namespace lunge::inline sim
