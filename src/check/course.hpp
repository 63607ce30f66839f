#pragma once

#include "check/needs.hpp"

namespace lunge::inline check {

/// As the game begins, and as if it were not turned.
inline Bounds box_of(const Zone& zone) {
    return zone.bounds.moved(zone.center_at(0) - zone.bounds.center());
}

/// The triggers that stand in for what enemies drop.
struct Loot {
    struct Source {
        std::string owner;
        float chance = 1;
    };

    std::size_t first_trigger = Triggers::most_triggers;  ///< The scene's own come before it.
    std::vector<Source> drops{};                          ///< One for each trigger from there on.
    std::vector<Symbol> flags{};                          ///< Variables that are no part of the game.
};

/// A game with its enemies left out.
struct Course {
    /// Where an enemy that must be beaten starts.
    struct Fight {
        /// In metres: this near to it is there.
        static constexpr float near_enough = 3;

        std::string name;
        Vec3 position;
        KindId kind = 0;  ///< In the whole game's rules.

        static Zone goal_at(Vec3 point, const Symbol& next);
    };

    /// A goal zone, or a trigger that wins.
    struct Goal {
        Vec3 position;
        Symbol next;
    };

    struct Terms {
        std::vector<Need> wishes{};  ///< What later scenes need.
        bool lucky = true;           ///< Whether a drop that is left to chance is dropped.
    };

    Setup setup;
    Rules rules;
    Spawn player;
    std::uint64_t seed = 1;
    std::vector<Fight> fights{};  ///< There are none in a game that can be won without.
    Symbol after_fights{};        ///< The scene that winning them leads on to.
    std::vector<Need> wishes{};
    Loot loot{};

    /// The scene must have a player. A door that waits for a fight opens at once.
    static Result<Course> of(const Scene& scene, const Rules& game, const Terms& terms, Executor* executor);

    [[nodiscard]] World start() const { return {rules, seed, {&player, 1}}; }
    [[nodiscard]] const Kind& kind() const;

    [[nodiscard]] std::vector<Goal> goals() const;

    /// Where to put the feet so as to be in a box.
    [[nodiscard]] Vec3 feet_for(const Bounds& box) const;
    [[nodiscard]] Vec3 feet_for(const Zone& zone) const { return feet_for(box_of(zone)); }
};

/// Whether a scene can be won in a way that leads on to no other.
bool has_an_ending(const Scene& scene);

}  // namespace lunge::inline check
