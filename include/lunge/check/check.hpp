#pragma once

#include <functional>

#include "lunge/io/scene.hpp"

// Looks for a way through a level by playing it: the real simulation, from many snapshots, with the enemies left out.

namespace lunge {

struct CheckOptions {
    /// The most play to simulate in each scene, in seconds. It is not time on the clock, so every machine gives the
    /// same answer.
    double budget = 100'000;
    /// Called now and then with the share of the budget that is spent, and how many places have been reached.
    std::function<void(float, std::size_t)> progress{};
    /// Reads a scene that `next` leads on to. Unless given, `load_scene` does, with your own parts, systems and
    /// buttons.
    std::function<Result<Scene>(const std::filesystem::path&)> load{};
};

struct Problem {
    enum class Type { no_route, no_goal, pickup, checkpoint, pit, spawn, refuge, respawn, lock, stuck, luck };
    static constexpr std::array<std::string_view, 11> type_names{
        "no_route", "no_goal", "pickup", "checkpoint", "pit", "spawn", "refuge", "respawn", "lock", "stuck", "luck"};

    Type type = Type::no_route;
    Vec3 position;
    std::string text;
    std::string subject{};  ///< The trigger, goal or enemy that `text` is about, as it names it. It may be empty.
};

/// A run that wins: make a world with `rules`, the scene's seed and `player`, and give that an intent each tick.
struct WinningRun {
    /// With no enemies, and a trigger where each stood for what it drops. A game that is won by fighting has a goal
    /// where the last fight would be.
    Rules rules;
    Spawn player;
    std::vector<Intent> intents;
    std::vector<Vec3> path;  ///< Where the player is after each tick.
};

/// Of one scene.
struct SceneReport {
    std::optional<WinningRun> run;  ///< Its lack proves nothing.
    bool by_reach_alone = false;    ///< The game is won by fighting, so the run only goes to where the fights are.
    std::vector<Problem> problems;
    std::vector<Vec3> reached;         ///< One place for each cell of the search that the player stood or swam in.
    Vec3 resolution;                   ///< The size of such a cell.
    double spent = 0;                  ///< Of the budget.
    std::string next{};                ///< The file that the run leads on to, as `Scene::file` names it; or empty.
    std::vector<std::string> notes{};  ///< What the search had no budget left for.
};

/// A scene that the game leads on to. One that is played more than once has its problems in its first report.
struct LaterScene : SceneReport {
    Scene scene;  ///< With what was carried into it.
    Rules rules;
    bool on_route = false;  ///< It follows the one before it. Otherwise it is on another branch.
};

/// Of the first scene, and of all that follow.
struct CheckReport : SceneReport {
    /// The runs of the first scene, and of each later one that is `on_route`, win the whole game. A game that goes
    /// round for ever counts if each of its scenes was won.
    bool completable = false;
    std::vector<LaterScene> later{};
    std::vector<std::string> unreached{};  ///< The files that a `next` names, and that no run came to.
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
