#pragma once

#include "lunge/sim/world.hpp"

namespace lunge::app {

/// A player, or an ally on the players' team. Nothing that it does is shown as a threat.
inline bool is_friendly(const World& world, const Actor& actor) {
    return actor.player || world.rules().kind_of(actor).team == players;
}

}  // namespace lunge::app
