#pragma once

#include "sim/world_data.hpp"

// Effects, from the queue to the actors. These run on one thread.

namespace lunge {

/// Starts a tick's queue with the host's effects, and then what spawn hooks posted in the tick before.
void begin_effects(World::Data& world, std::span<const Effect> given);

/// Delivers all that has been queued since the last call, and the effects that those cause.
void deliver_effects(World::Data& world);

/// Just after spawn hooks have run. Systems have had their turn by then, so what was posted waits for the next tick.
/// `first` is how many effects the first worker held before.
void hold_posts(World::Data& world, std::size_t first);

}  // namespace lunge
