#pragma once

#include "lunge/io/scene.hpp"
#include "lunge/logic/triggers.hpp"

// How `lunge info` and the inspector tell one trigger from another.

namespace lunge::app {

/// Its name, or else its number as events count it: "trigger 3".
std::string trigger_title(std::span<const Trigger> triggers, std::size_t index);

/// Its conditions and actions, much as a scene writes them: "use; has gate_key 1; open gate".
std::string trigger_summary(const Scene& scene, const Trigger& trigger);

}  // namespace lunge::app
