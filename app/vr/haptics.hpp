#pragma once

#include "vr/controllers.hpp"

namespace lunge::app {

/// Lets each hand feel the strongest thing that the last tick did to it. `hopper` is the hand that aims hops.
void feel_events(Controllers& controllers, const World& world, const Actor& player, Hand hopper);

}  // namespace lunge::app
