#pragma once

#include <queue>

#include "check/archive.hpp"
#include "check/planner.hpp"
#include "lunge/check/check.hpp"

namespace lunge::inline check {

/// Again and again it goes back to a state that it has reached, the less tried and the less passed the better, and
/// makes an attempt from there. Attempts run side by side in rounds, and are taken in order, so threads change nothing.
class RouteSearch {
public:
    using Id = Archive::Id;

    /// All three must outlive it.
    RouteSearch(const Course& course, const CheckOptions& options, Executor* executor);

    /// Until it has won, or come to every fight. It also stops when it has long found nothing new.
    void find_route();
    /// Goes on for the pickups, the checkpoints and the rest of the floor.
    void find_the_rest();
    /// The cells with no way out, after many more attempts from each.
    std::vector<Id> find_pits();

    [[nodiscard]] const Archive& archive() const { return archive_; }
    [[nodiscard]] Id winning_leg() const { return won_; }
    /// By fight: the leg that came to it, or `none`.
    [[nodiscard]] std::span<const Id> fight_legs() const { return fights_; }
    [[nodiscard]] bool has_touched(std::size_t zone) const { return touched_[zone] != 0; }
    [[nodiscard]] double seconds_spent() const { return static_cast<double>(ticks_) / course_.rules.tick_rate(); }

private:
    /// A cell that an attempt entered.
    struct Visit {
        std::uint64_t key = 0;
        std::uint32_t ticks = 0;  ///< Into the attempt.
        std::uint64_t tick = 0;   ///< Of the world.
        Vec3 position;
        Mark footing;
        bool standing = false;
        Snapshot state;  ///< Empty unless it is better than the cell's.
    };

    struct Job {
        Id cell = 0;
        Id leg = Archive::none;  ///< The cell's, as the job began.
        Random random;
        bool lured = false;
        // What came of it.
        Attempt attempt{};
        std::vector<Visit> visits{};
        std::vector<std::size_t> zones{};
        std::uint32_t ticks = 0;
        bool frontier = false;
        bool died = false;
        bool won = false;
    };

    using Queue = std::priority_queue<std::pair<float, Id>, std::vector<std::pair<float, Id>>, std::greater<>>;

    [[nodiscard]] bool has_route() const;
    [[nodiscard]] bool is_spent(double share) const;
    [[nodiscard]] float staleness(Id cell) const;
    [[nodiscard]] float remoteness(Id cell) const;
    [[nodiscard]] std::optional<Vec3> nearest_lure(Vec3 point) const;
    void choose_lures();
    Id take(Queue& queue, float (RouteSearch::*cost)(Id) const);
    void explore();
    void run_round(std::span<const Id> cells, std::size_t lured);
    void perform(Job& job, World& world) const;
    void note_cell(Job& job, const World& world) const;
    void open_cell(Archive::Id id, const Visit& visit);
    void join_cells(Archive::Id from, Archive::Id to);
    void merge(Job& job);

    const Course& course_;
    const CheckOptions& options_;
    Executor* executor_;
    Sites sites_;
    Planner planner_;
    Archive archive_;
    std::vector<World> worlds_;
    std::size_t most_cells_ = 0;
    Random random_;
    Queue least_tried_;
    Queue nearest_;
    std::vector<Vec3> lures_;  ///< What it now most wants to reach.
    bool lures_are_stale_ = true;
    std::vector<std::uint8_t> touched_;  ///< By zone.
    std::vector<Id> fights_;
    Id won_ = Archive::none;
    std::uint64_t ticks_ = 0;
    std::uint64_t last_find_ = 0;  ///< In those ticks.
    std::size_t places_ = 0;
};

}  // namespace lunge::inline check
