#pragma once

#include "lunge/nav/navigation.hpp"
#include "lunge/sim/rules.hpp"

namespace lunge {

/// Roughly where a kind's feet go on a link, from its start to its end, for a host to draw.
std::vector<Vec3> shape_of(const Link& link, const Rules& rules, KindId kind);

}  // namespace lunge
