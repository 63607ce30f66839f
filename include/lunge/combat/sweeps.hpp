#pragma once

#include "lunge/sim/tick.hpp"

namespace lunge {

/// A body that a swing has hit, and so will not hit again.
struct Struck {
    static constexpr Name name{"lunge.struck"};

    ActorId attacker;
    ActorId victim;
    std::uint32_t serial = 0;  ///< Of the `AttackRun`.

    [[nodiscard]] constexpr std::pair<std::uint32_t, std::uint32_t> order() const {
        return {attacker.generation, victim.generation};
    }
};

/// Remembers those while their swings are active, so that one swing can cut through any number.
struct Sweeps {
    static constexpr Name name{"lunge.sweeps"};
    static constexpr Phase phase = Phase::hits;
    using Row = Struck;  ///< By their `order`.

    bool is_needed = false;  ///< Only a named attack's hitbox lasts longer than a tick.

    std::optional<Error> prepare(const Rules& rules, Executor* executor);
    [[nodiscard]] std::size_t expected_rows() const { return 64; }
    void run(Tick& tick) const;
};

}  // namespace lunge
