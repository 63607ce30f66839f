#pragma once

#include "inspect/history.hpp"
#include "shell/flow.hpp"

namespace lunge::app {

/// Pausing and stepping, and the actor's states through the last minute, to scrub along.
void show_timeline(Flow& flow, const Historian& historian);

/// The choice of an actor, its states and reasons now, and its history, where a click goes to that moment.
void show_actor(Flow& flow, ActorId& picked, const History& history);

}  // namespace lunge::app
