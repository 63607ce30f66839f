#pragma once

#include "lunge/core/random.hpp"
#include "lunge/sim/intent.hpp"

namespace lunge::test {

/// One tick of mashing the controls.
inline void mash(Intent& intent, Random& random, int rate, float lowest_stick = -0.4F) {
    const auto by_chance = [&](float per_second) { return random.unit() * static_cast<float>(rate) < per_second; };
    if (by_chance(2)) intent.move = {random.between(-1, 1), random.between(lowest_stick, 1)};
    if (by_chance(1.5F)) intent.yaw = random.between(0, 360);
    if (by_chance(2)) intent.pitch = random.between(-90, 90);
    for (std::size_t index = 0; index < button_names.size(); ++index) {
        const auto button = static_cast<Button>(index);
        const bool held = intent.held.has(button);
        if (by_chance(held || button == Button::jump ? 2.5F : 0.5F)) intent.held.set(button, !held);
    }
}

}  // namespace lunge::test
