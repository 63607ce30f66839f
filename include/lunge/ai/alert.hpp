#pragma once

#include "lunge/ai/investigation.hpp"

namespace lunge {

namespace events {

/// `actor` raises the alarm about `by`, and `amount` is its range. The calls that it repeats in one fight give none.
inline constexpr Name called{"called"};

}  // namespace events

struct Alert {
    static constexpr Name name{"alert"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "Calls for help while it has a target, and when it is hit. Team-mates in range search that place, and do not "
        "pass the call on.";
    static constexpr Phase phase = Phase::senses;

    float range = 15;

    struct Kept {
        Timer next_call{};
        Timer fight{};  ///< Runs for a while after each call.
        Clue hit{};
        Flag was_hit{};  ///< Until it has called about that.

        [[nodiscard]] bool is_valid() const { return hit.is_valid(); }
    };

    static std::vector<Field> fields();

    void tick(Self& self) const;
    void receive(Self& self, const Effect& effect) const;
};

/// Post it to tell a team of a clue.
struct AlertCall {
    static constexpr Name name{"lunge.alert_call"};

    Clue clue{};
    Vec3 from{};
    float range = 0;
    Team team{};
};

/// Gives each searcher that has no target the nearest call that reaches it. A crowd that all call at once therefore
/// costs no more for each actor than a few do.
struct Alerts {
    static constexpr Name name{"lunge.alerts"};
    static constexpr Phase phase = Phase::motors;

    void run(Tick& tick) const;
};

}  // namespace lunge
