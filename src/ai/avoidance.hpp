#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// The heading nearest to `yaw` that has ground to walk on and no solid actor just ahead.
/// When there is none, the oldest in a jam presses on and the others back away.
float clear_heading(const Self& self, float yaw);

}  // namespace lunge
