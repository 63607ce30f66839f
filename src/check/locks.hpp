#pragma once

#include "check/search.hpp"

namespace lunge::inline check {

/// Finds the locks that cannot be opened, and the ways to get stuck by opening the wrong one. Each answer takes a short
/// search of its own from a state that is in doubt, guided by the atlas of the first.
class Locksmith {
public:
    /// Whether the game can be finished from one of these worlds, in which the scene has just been won.
    using Judge = FunctionRef<bool(std::span<const World>)>;

    /// The course and the puzzle must outlive it, but the search need not.
    Locksmith(const Course& course, const Puzzle& puzzle, const RouteSearch& search, Sites sites, Executor* executor);

    /// Both add what they simulate to the report's `spent`, and keep that within the budget.
    void add_shut_locks(const RouteSearch& search, double budget, SceneReport& report) const;
    void add_ways_to_get_stuck(Judge judge, double budget, SceneReport& report) const;

private:
    /// In seconds of play. It is little, as the ways are known.
    static constexpr double usual_patience = 1200;

    struct Doubt {
        std::size_t trigger = 0;
        std::vector<std::size_t> so_far;
        Snapshot before;
        Snapshot after;
    };

    [[nodiscard]] RouteSearch search_from(World world, double budget, double patience = usual_patience) const;
    [[nodiscard]] bool is_behind(const Trigger& lock, const Claim& claim, double budget, double& spent) const;
    [[nodiscard]] std::string lack_of(const Trigger& lock, const Claim& claim, double most, double budget,
                                      double& spent) const;
    /// There is no answer if the budget runs out.
    [[nodiscard]] std::optional<bool> can_finish(const Snapshot& from, Judge judge, double patience, double budget,
                                                 double& spent) const;
    [[nodiscard]] std::optional<bool> is_fatal(const Doubt& doubt, Judge judge, double budget, double& spent) const;
    [[nodiscard]] Problem problem_at(std::size_t trigger, Problem::Type type) const;

    const Course& course_;
    const Puzzle& puzzle_;
    std::span<const Trigger> triggers_;
    Sites sites_;
    Atlas atlas_;
    Executor* executor_;
    std::vector<Doubt> doubts_;
    std::size_t untried_ = 0;
};

}  // namespace lunge::inline check
