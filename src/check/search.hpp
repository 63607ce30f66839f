#pragma once

#include <queue>
#include <set>

#include "check/errands.hpp"
#include "check/outing.hpp"
#include "check/planner.hpp"
#include "lunge/check/check.hpp"

namespace lunge::inline check {

/// Again and again it goes back to a state that it has reached, the less tried and the less passed the better, and
/// makes an attempt from there. Attempts run side by side in rounds, and are taken in order, so threads change nothing.
class RouteSearch {
public:
    using Id = Archive::Id;

    struct Beginning {
        World world;
        Sites sites;
        Atlas atlas{};  ///< From an earlier search of the course.
    };

    /// In seconds of play.
    struct Limits {
        double budget = 0;
        double least_patience = 4000;  ///< With nothing new to show for it.
        double patience_for_each_place = 25;
        std::function<void(float, std::size_t)> progress{};
    };

    struct Win {
        NameId way_on;
        Haul haul;
        Id leg = Archive::none;
    };

    /// A trigger took something, and left too little of it for the others that want it.
    struct Spending {
        std::size_t trigger = 0;
        std::vector<std::size_t> so_far;  ///< The triggers that had spent anything by then, this one too.
        Id before = Archive::none;        ///< Two legs.
        Id after = Archive::none;
    };

    /// The course and the puzzle must outlive it.
    RouteSearch(const Course& course, const Puzzle& puzzle, Beginning beginning, Limits limits, Executor* executor);

    /// Until that is so. It also stops when it has long found nothing new.
    void find_until(FunctionRef<bool()> is_found);
    /// Until it has won, or come to every fight.
    void find_route();
    /// Goes on for the other ways on, the locks, the pickups, the checkpoints and the rest of the floor.
    void find_the_rest();
    /// The cells with no way out, after many more attempts from each.
    std::vector<Id> find_pits();

    [[nodiscard]] bool has_route() const;
    /// Whether it stopped for want of anything new, and not of budget.
    [[nodiscard]] bool is_exhausted() const;
    [[nodiscard]] const Archive& archive() const { return archive_; }
    [[nodiscard]] const Atlas& atlas() const { return atlas_; }
    [[nodiscard]] std::vector<Intent> intents_to(Id leg) const { return archive_.intents_to(leg, start_); }
    [[nodiscard]] World world_at(Id leg) const;
    /// For each way on, those that carry what no other does.
    [[nodiscard]] std::span<const Win> wins() const { return wins_; }
    [[nodiscard]] std::span<const Spending> spendings() const { return spendings_; }
    /// The leg that came to it, or `none`.
    [[nodiscard]] Id leg_to_fight(std::size_t fight) const { return fights_[fight].leg; }
    [[nodiscard]] bool has_touched(std::size_t zone) const { return touched_[zone] != 0; }
    [[nodiscard]] bool has_fired(std::size_t trigger) const { return fired_[trigger] != 0; }
    /// By need: the most that the player ever had.
    [[nodiscard]] const Haul& most() const { return most_; }
    [[nodiscard]] double seconds_spent() const { return static_cast<double>(ticks_) / course_.rules.tick_rate(); }

private:
    struct Job {
        Id state = 0;
        Id leg = Archive::none;        ///< The state's, as the job began.
        Atlas::Id spot = Atlas::none;  ///< Likewise.
        Random random;
        bool lured = false;
        std::optional<Itinerary> errand{};
        // What came of it.
        Attempt attempt{};
        Id stored_attempt = Archive::none;
        bool frontier = false;
        Outing outing{};
    };

    struct Arrival {
        Id leg = Archive::none;
        float score = 0;
    };

    using Queue = std::priority_queue<std::pair<float, Id>, std::vector<std::pair<float, Id>>, std::greater<>>;

    // Choosing what to try.
    [[nodiscard]] double seconds_idle() const;
    [[nodiscard]] bool is_spent(double share) const;
    [[nodiscard]] bool has_loose_ends() const;
    [[nodiscard]] float staleness(Id cell) const;
    [[nodiscard]] float remoteness(Id cell) const;
    [[nodiscard]] std::optional<Vec3> nearest_lure(Vec3 point) const;
    void choose_lures();
    Id take(Queue& queue, float (RouteSearch::*cost)(Id) const);
    Job job_from(Id state);
    Job job_in(Id cell);
    void explore();
    void run_round(std::span<Job> jobs);
    void perform(Job& job, World& world) const;

    // Taking in what came of it, in search_merge.cpp.
    void merge(Job& job);
    Id leg_to(Job& job, std::uint32_t ticks);
    void map_visit(Outing::Visit& visit, Atlas::Id from);
    Id cell_for(const Outing::Visit& visit);
    void keep_state(Job& job, Outing::Visit& visit, Id cell, Id from_stage);
    Id add_state(const Outing::Visit& visit, Id cell, Id from_stage);
    void open_cell(Id id, const Outing::Visit& visit);
    void join_cells(Id from, Id to);
    void note_fights(Job& job, const Outing::Visit& visit, Id cell);
    void note_deed(const Outing::Deed& deed, Atlas::Id spot, Id stage);
    void note_win(Job& job);
    void note_spending(Job& job);

    const Course& course_;
    const Puzzle& puzzle_;
    Limits limits_;
    Executor* executor_;
    World start_;
    Sites sites_;
    Atlas atlas_;
    bool is_retracing_;  ///< It began with an atlas, so a place is no find unless that lacks it.
    Planner planner_;
    Archive archive_;
    Errands errands_;
    std::vector<World> worlds_;
    std::size_t most_states_ = 0;
    Random random_;
    Queue least_tried_;
    Queue nearest_;
    std::vector<Vec3> lures_;  ///< What it now most wants to reach.
    bool lures_are_stale_ = true;
    std::vector<std::uint8_t> touched_;  ///< By zone.
    std::vector<std::uint8_t> fired_;    ///< By trigger.
    Haul most_;
    std::vector<Arrival> fights_;
    std::vector<Win> wins_;
    std::vector<Spending> spendings_;
    std::set<std::pair<std::vector<std::size_t>, Haul>> ways_of_spending_;
    std::uint64_t ticks_ = 0;
    std::uint64_t last_find_ = 0;  ///< In those ticks.
    std::size_t places_ = 0;
};

}  // namespace lunge::inline check
