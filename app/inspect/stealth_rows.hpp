#pragma once

#include "host/session.hpp"

namespace lunge::app {

/// The actor panel's rows for a guard: its route, meter, alert and search, where it has them.
void show_stealth_state(const Session& session, const Actor& actor);

}  // namespace lunge::app
