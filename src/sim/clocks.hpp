#pragma once

#include "sim/world_data.hpp"

namespace lunge::inline sim {

/// Sets an actor's clock for this tick, on any thread. Returns false if that must be left to `set_clocks`.
bool set_plain_clock(const World::Data& world, Actor& actor);

/// Sets those of the actors that are singled out, decides how long this tick is for the world, and moves the
/// world's clock on by that.
void set_clocks(World::Data& world);

/// Carries out a `TimeScale` or a `HitStop`, for an actor, or with none for the world.
void change_clock(World::Data& world, Actor* actor, const Effect& effect);

}  // namespace lunge::inline sim
