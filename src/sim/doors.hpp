#pragma once

#include "sim/world_data.hpp"

namespace lunge::inline sim {

void set_door(World::Data& world, const SetDoor& command);

/// One tick of sliding toward open or closed.
void slide_door(World::Data& world, Collider& door);

}  // namespace lunge::inline sim
