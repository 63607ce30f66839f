#pragma once

#include "lunge/combat/attack.hpp"
#include "lunge/combat/dodge.hpp"
#include "lunge/combat/guard.hpp"

// How many ticks things take at a tick rate, for an actor whose clock runs at its usual speed.

namespace lunge {

/// Of one blow with no charge. The tick of the press is its first.
struct AttackTicks {
    int startup = 0;  ///< Before the first tick that can hit.
    int active = 0;   ///< At least 1.
    int recovery = 0;

    [[nodiscard]] constexpr int total() const { return startup + active + recovery; }
};

AttackTicks ticks_of(const Attack& attack, int tick_rate);

/// In which a hit is parried, with that of the press.
int parry_ticks(const Guard& guard, int tick_rate);

struct DodgeTicks {
    int invulnerable = 0;
    int total = 0;  ///< If it need not go on to leave a body.
};

DodgeTicks ticks_of(const Dodge& dodge, int tick_rate);

}  // namespace lunge
