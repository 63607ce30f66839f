#pragma once

#include "host/game.hpp"
#include "lunge/check/check.hpp"

namespace lunge::app {

/// A PNG of a level, from above or in 2D from the side, with what a check reached, its route and its problems.
std::string route_map(const Game& game, const CheckReport& report, const std::string& title);

}  // namespace lunge::app
