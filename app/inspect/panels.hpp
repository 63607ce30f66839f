#pragma once

#include "inspect/history.hpp"
#include "shell/flow.hpp"

namespace lunge::app {

/// Pausing and stepping, and the actor's states through the last minute, to scrub along. For an actor that has
/// fought in that minute, a close-up beside them shows its attack's windows, tick by tick. `close_up_end` keeps
/// that still from frame to frame while it is scrubbed.
void show_timeline(Flow& flow, const Historian& historian, std::optional<std::uint64_t>& close_up_end);

/// The choice of an actor, its states and reasons now, and its history, where a click goes to that moment.
void show_actor(Flow& flow, ActorId& picked, const History& history);

}  // namespace lunge::app
