#pragma once

#include "lunge/io/scene.hpp"

namespace lunge::inline check {

/// A game with its enemies left out.
struct Course {
    /// Where an enemy that must be beaten starts.
    struct Fight {
        /// In metres: this near to it is there.
        static constexpr float near_enough = 3;

        std::string name;
        Vec3 position;
        KindId kind = 0;  ///< In the whole game's rules.
    };

    Setup setup;
    Rules rules;
    Spawn player;
    std::uint64_t seed = 1;
    std::vector<Fight> fights{};  ///< There are none in a game that can be won without.

    /// The scene must have a player. A door that waits for a fight opens at once.
    static Result<Course> of(const Scene& scene, const Rules& game, Executor* executor);

    [[nodiscard]] World start() const { return {rules, seed, {&player, 1}}; }
    [[nodiscard]] const Kind& kind() const;

    /// Of the goal zones, and of the triggers that win.
    [[nodiscard]] std::vector<Vec3> goals() const;
};

}  // namespace lunge::inline check
