#pragma once

#include <functional>

#include "lunge/io/scene.hpp"

// Looks for a way through a level by playing it: the real simulation, from many snapshots, with the enemies left out.

namespace lunge {

struct CheckOptions {
    /// The most play to simulate, in seconds. It is not time on the clock, so every machine gives the same answer.
    double budget = 100'000;
    /// Called now and then with the share of the budget that is spent, and how many places have been reached.
    std::function<void(float, std::size_t)> progress{};
};

struct Problem {
    enum class Type { no_route, no_goal, pickup, checkpoint, pit, spawn, refuge, respawn };
    static constexpr std::array<std::string_view, 8> type_names{"no_route", "no_goal", "pickup", "checkpoint",
                                                                "pit",      "spawn",   "refuge", "respawn"};

    Type type = Type::no_route;
    Vec3 position;
    std::string text;
};

/// A run that wins: make a world with `rules`, the scene's seed and `player`, and give that an intent each tick.
struct WinningRun {
    Rules rules;  ///< With no enemies. A game that is won by fighting has a goal where the last fight would be.
    Spawn player;
    std::vector<Intent> intents;
    std::vector<Vec3> path;  ///< Where the player is after each tick.
};

struct CheckReport {
    std::optional<WinningRun> run;  ///< Its lack proves nothing.
    bool by_reach_alone = false;    ///< The game is won by fighting, so the run only goes to where the fights are.
    std::vector<Problem> problems;
    std::vector<Vec3> reached;  ///< One place for each cell of the search that the player stood in.
    Vec3 resolution;            ///< The size of such a cell.
    double spent = 0;           ///< Of the budget.
};

/// `rules` are the scene's. It refuses a scene with no player. Threads change nothing in the report.
Result<CheckReport> check_level(const Scene& scene, const Rules& rules, const CheckOptions& options = {},
                                Executor* executor = nullptr);

/// In metres, to the next 5 cm below, with all of a kind's moves but `wall`, `grapple` and `teleport`.
struct Reach {
    static constexpr float most = 60;

    float highest_ledge = 0;
    float widest_gap = 0;  ///< Between two level floors.
};

/// Searches ledges and gaps of different sizes.
Result<Reach> measure_reach(const Rules& rules, KindId kind, Executor* executor = nullptr);

}  // namespace lunge
