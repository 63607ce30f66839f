#pragma once

#include "lunge/check/check.hpp"

namespace lunge::app {

/// A PNG of a level, from above or in 2D from the side, with what a check reached, its route and its problems.
std::string route_map(const Scene& scene, const Rules& rules, const SceneReport& report, const std::string& title);

}  // namespace lunge::app
