#pragma once

#include "lunge/ai/debug.hpp"

namespace lunge::inline ai {

/// Its patrol route, its meter, the way to whoever called it, and the places of its search.
void add_stealth_lines(const World& world, const Actor& actor, std::vector<DebugLine>& lines);

}  // namespace lunge::inline ai
