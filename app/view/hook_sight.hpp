#pragma once

#include "lunge/move/energy.hpp"
#include "lunge/move/grapple.hpp"
#include "lunge/sim/world.hpp"

namespace lunge::app {

/// Whether an actor that has a grapple could fire it now.
inline bool is_hook_ready(const World& world, const Actor& actor) {
    const Energy::Kept* energy = world.kept<Energy>(actor);
    return !world.kept<Grapple>(actor)->cooldown.running() &&
           (energy == nullptr || energy->value >= world.tuning<Grapple>(actor)->cost);
}

}  // namespace lunge::app
