#pragma once

#include "figures/joint.hpp"
#include "lunge/sim/world.hpp"

namespace lunge::app {

/// A launch pad: a plate on the zone's floor, and arrowheads that fly from it the way that it throws.
void paint_pad(Picture& picture, const World& world, const Joint& middle, const Zone& zone);

}  // namespace lunge::app
