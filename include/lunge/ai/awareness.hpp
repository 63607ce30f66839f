#pragma once

#include "lunge/sim/world.hpp"

namespace lunge {

/// What a guard knows of a foe, for a HUD to show.
struct Awareness {
    enum class Level { calm, searching, noticing, has_target };

    ActorId guard{};
    ActorId foe{};  ///< Null if it knows of none, or does not know whose the clue is.
    Level level = Level::calm;
    float meter = 0;  ///< From 0 to 1. With no `sight.notice_time`, it is 1 with a target and 0 without.
};

Awareness awareness_of(const World& world, const Actor& guard);

/// Of all the guards that are aware of a foe, the one with the fullest meter, and then the highest level.
Awareness highest_awareness_of(const World& world, ActorId foe);

/// Whether any kind has `sight.notice_time` or `alert`.
bool uses_stealth(const Rules& rules);

}  // namespace lunge
