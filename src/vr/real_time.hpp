#pragma once

#include "lunge/sim/self.hpp"

namespace lunge::inline vr {

/// One tick as the player lives it. Slow motion slows no real arm or leg.
inline float real_seconds(const Self& self) {
    return 1 / static_cast<float>(self.rules().tick_rate());
}

}  // namespace lunge::inline vr
