#pragma once

#include "sim/world_data.hpp"

namespace lunge::inline sim {

void set_door(World::Data& world, const SetDoor& command);

/// One tick of moving toward open or closed.
void move_door(World::Data& world, Collider& door);

}  // namespace lunge::inline sim
