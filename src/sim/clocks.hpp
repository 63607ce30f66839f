#pragma once

#include "sim/world_data.hpp"

namespace lunge {

/// Decides how long this tick is, for the world and for each actor, and moves the world's clock on by that.
void set_clocks(World::Data& world);

/// Carries out a `TimeScale` or a `HitStop`, for an actor, or with none for the world.
void change_clock(World::Data& world, Actor* actor, const Effect& effect);

}  // namespace lunge
