#pragma once

#include "lunge/logic/spawning.hpp"

namespace lunge::inline logic {

/// Tries a few places at random. There is no answer if none of them has room.
std::optional<Vec3> find_spawn_place(Tick& tick, const Spawner& spawner);

}  // namespace lunge::inline logic
