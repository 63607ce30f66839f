#pragma once

#include <deque>
#include <unordered_map>

#include "check/attempt.hpp"

namespace lunge::inline check {

/// The states that a search has reached. States that are much alike share a cell, which keeps one of them.
class Archive {
public:
    using Id = std::uint32_t;
    static constexpr Id none = UINT32_MAX;

    /// How a state was come to: by so many ticks of an attempt, from the state that another leg led to.
    struct Leg {
        Id before = none;
        Id attempt = none;
        std::uint32_t ticks = 0;
    };

    struct Cell {
        Snapshot state;
        Id leg = none;
        std::uint64_t tick = 0;
        Vec3 position;
        bool standing = false;
        bool steady = false;   ///< On fixed ground.
        bool frontier = true;  ///< Something unvisited was in range when it was last tried.
        bool ends = false;     ///< From here an attempt won, came to a fight, or died.
        std::uint32_t tries = 0;
        std::uint32_t visits = 0;
        std::vector<Id> next{};  ///< The cells that attempts went on to from here.
    };

    /// The size of a cell on the ground.
    static Vec3 resolution(const Rules& rules);

    /// The cell that a world's player is in. Of the air, only some parts have cells.
    static std::optional<std::uint64_t> key_of(const World& world);

    [[nodiscard]] Id find(std::uint64_t key) const;
    Id add(std::uint64_t key);
    Id add_leg(const Leg& leg);
    Id add_attempt(const Attempt& attempt);

    /// What the player does from the start to the end of a leg.
    [[nodiscard]] std::vector<Intent> intents_to(Id leg, const Course& course) const;

    /// The cells that lead to none that `ends`, nor back to the first.
    [[nodiscard]] std::vector<Id> dead_ends() const;

    std::deque<Cell> cells;

private:
    std::unordered_map<std::uint64_t, Id> by_key_;  ///< Never iterated.
    std::vector<Leg> legs_;
    std::deque<Attempt> attempts_;
};

}  // namespace lunge::inline check
