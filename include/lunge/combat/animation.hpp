#pragma once

#include "lunge/sim/world.hpp"

namespace lunge {

/// What a host should draw an actor doing.
struct Animation {
    /// Highest priority first.
    enum class Clip { death, attack, impact, locomotion };

    Clip clip = Clip::locomotion;
    float phase = 0;  ///< From 0 to 1 through the clip. A melee attack lands at 0.5.
};

Animation animation_of(const World& world, const Actor& actor);

}  // namespace lunge
