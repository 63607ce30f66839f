#pragma once

#include "check/locks.hpp"

namespace lunge::inline check {

/// The check of one scene, as it is with what was carried into it.
class Playtest {
public:
    /// How a won scene goes on.
    struct Exit {
        std::optional<std::filesystem::path> next;  ///< There is none at an ending.
        Carry carry;
        std::optional<WinningRun> run{};
        std::vector<Problem> luck{};  ///< The drops, left to chance, that the run took.
    };

    static Result<std::unique_ptr<Playtest>> of(Scene scene, const Rules& game, const Course::Terms& terms,
                                                const CheckOptions& options, Executor* executor);
    Playtest(Scene played, Rules its_rules, Course course)
        : scene(std::move(played)), game(std::move(its_rules)), course_(std::move(course)), puzzle_(course_) {}
    Playtest(const Playtest&) = delete;
    Playtest& operator=(const Playtest&) = delete;
    ~Playtest() = default;

    /// `leads_to_an_ending` says whether the game can be finished by one of some exits.
    void add_ways_to_get_stuck(FunctionRef<bool(std::span<const Exit>)> leads_to_an_ending, double budget);

    Scene scene;
    Rules game;
    SceneReport report;  ///< With no run, as the game chooses among the exits.
    std::vector<Exit> exits;

private:
    std::optional<Error> search(const CheckOptions& options, Executor* executor);
    [[nodiscard]] Exit exit_of(const World& world) const;
    std::optional<Error> add_exit(const Rules& rules, std::span<const Intent> intents);
    std::optional<Error> add_exit_at_fights(const RouteSearch& search, Executor* executor);
    void add_missed_goals(const RouteSearch& search);

    Course course_;
    Puzzle puzzle_;
    std::optional<Locksmith> locksmith_;
};

}  // namespace lunge::inline check
