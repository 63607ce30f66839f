#pragma once

#include "figures/sculptor.hpp"

namespace lunge::app {

/// Adds a sawbot, a drone or a boss, at the size of its body.
void add_robot(const Sculptor& figure, Pose pose);

}  // namespace lunge::app
