#pragma once

#include "sim/world_data.hpp"

// Events, from the tick's list to the parts and systems that hear them. These run on one thread.

namespace lunge::inline sim {

inline bool has_unheard_events(const World::Data& world) {
    return world.constants.has_listeners && world.heard < world.events.size();
}

/// Those that have been collected since the last call. What the hooks put out is left with the first worker.
void deliver_events(World::Data& world);

}  // namespace lunge::inline sim
