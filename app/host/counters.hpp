#pragma once

#include "lunge/io/scene.hpp"

namespace lunge::app {

/// A variable that the player is shown.
struct Counter {
    /// A trigger's `when`.
    struct Wait {
        double value = 0;
        std::size_t trigger = 0;
    };

    Symbol variable;
    std::vector<Wait> waits{};  ///< The least first.

    /// Of the triggers that have yet to fire, the next value that one waits for, or else the last that was reached.
    [[nodiscard]] std::optional<double> goal(const World& world) const;
};

/// Those that the scene lists, or else those that pickups and drops add to.
std::vector<Counter> counters_of(const Rules& rules, const Appearance& appearance);

}  // namespace lunge::app
