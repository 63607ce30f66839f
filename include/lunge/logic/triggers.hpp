#pragma once

#include "lunge/sim/tick.hpp"

namespace lunge {

/// Something that happens as soon as all of its conditions hold.
struct Trigger {
    double time = 0;                ///< The world's clock has reached this.
    std::optional<Bounds> place{};  ///< A living player touches this.
    /// Each actor with one of these `user` ids is dead or gone, or has no more than the share `health` of its own.
    std::vector<std::uint64_t> beaten{};
    float health = 0;

    std::vector<SetDoor> doors{};
    Outcome outcome = Outcome::playing;  ///< Any other ends the game.
    std::optional<Relocate> teleport{};  ///< For each player who touches `place`.
    /// Once its conditions have not held for so many seconds, its doors go back and it can happen again.
    std::optional<float> reset_after{};

    /// As `beaten`, for places in `Setup::cast`. A scene's triggers use these, whatever user ids its actors get.
    std::vector<std::uint32_t> beaten_cast{};
    StableKey key{};
};

/// The system that runs them. Add yours to the one in the catalog.
struct Triggers {
    static constexpr Name name{"triggers"};
    static constexpr Phase phase = Phase::spawns;
    static constexpr std::size_t most_triggers = 4096;
    static constexpr std::uint32_t baked_version = 2;
    /// One for each trigger, from the first tick.
    struct Row {
        Flag happened;
        float seconds_unheld = 0;
    };

    std::vector<Trigger> triggers{};

    std::optional<Error> prepare(const Rules& rules, Executor* executor) const;
    [[nodiscard]] std::vector<std::byte> baked() const;
    std::optional<Error> adopt(std::span<const std::byte> bytes, std::uint32_t version);
    [[nodiscard]] std::vector<Identity> identities(const Rules& rules) const;
    [[nodiscard]] std::size_t expected_rows() const { return triggers.size(); }
    void run(Tick& tick) const;
};

}  // namespace lunge
