#pragma once

#include "lunge/sim/effect.hpp"

// The hit pipeline. Every `Damage` goes to the `intercept` hooks of its victim's parts, from the lowest `hit_order` to
// the highest: dodge is 100, block is 200, and a part that does not say is 500. Each may change the hit, or end it.
// What is left of a hit that still lands then goes to every `receive` hook, where `health` takes it.

namespace lunge {

inline constexpr int default_hit_order = 500;

struct IncomingHit {
    enum class Verdict {
        lands,
        stopped,    ///< A shot is spent.
        missed,     ///< A shot flies on.
        deflected,  ///< A shot flies back, as the defender's own.
    };

    ActorId by{};
    Damage damage{};
    Verdict verdict = Verdict::lands;
};

/// How the built-in brain works a defence. A part gives it from its `defence` hook.
struct Defence {
    Button button = Button::block;
    /// Whether the button is held until the danger is over. Otherwise it is pressed once.
    bool is_held = true;
    /// Seconds before the hit at which it is best begun. One that is held begins at once, unless the brain is to parry.
    float lead = 0;
    /// Metres that it takes the body along the stick. The brain picks a side that has ground.
    float distance = 0;
    bool stops_unblockable = false;
    bool ready = true;
};

}  // namespace lunge
