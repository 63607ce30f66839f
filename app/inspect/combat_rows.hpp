#pragma once

#include "host/session.hpp"

// The actor panel's rows for a fighter.

namespace lunge::app {

/// Its attack's stage, guard, poise, lock, weapon, items and statuses, where it has them.
void show_combat_state(const Session& session, const Actor& actor);

/// Its attacks and their frame data, under a header of their own.
void show_move_list(const World& world, const Actor& actor);

}  // namespace lunge::app
