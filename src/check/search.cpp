#include "check/search.hpp"

namespace lunge::inline check {
namespace {

constexpr std::size_t round_size = 64;
constexpr std::size_t most_archived_bytes = std::size_t{1} << 30U;
constexpr double most_for_routes = 0.95;  // of the budget

}  // namespace

RouteSearch::RouteSearch(const Course& course, const Puzzle& puzzle, Beginning beginning, Limits limits,
                         Executor* executor)
    : course_(course),
      puzzle_(puzzle),
      limits_(std::move(limits)),
      executor_(executor),
      start_(std::move(beginning.world)),
      sites_(std::move(beginning.sites)),
      atlas_(std::move(beginning.atlas)),
      is_retracing_(atlas_.size() > 0),
      planner_(course, sites_),
      errands_(puzzle, archive_, atlas_),
      worlds_(round_size, start_),
      random_{course.seed},
      touched_(course.rules.level().zones.size()),
      fired_(triggers_of(course.rules.systems()).size()),
      most_(haul_of(start_, puzzle.needs())),
      fights_(course.fights.size()) {
    const Vec3 position = start_.actors().front().position();
    const Id cell = archive_.add_cell(0);
    archive_.cells[cell].position = position;
    const Id stage = archive_.add_stage(puzzle.stage_of(start_), Archive::none, position);
    Snapshot& snapshot = archive_.states[archive_.add_state(cell, stage)].snapshot;
    start_.snapshot(snapshot);
    most_states_ = most_archived_bytes / (snapshot.bytes().size() + sizeof(Archive::Cell) + sizeof(Attempt));
    least_tried_.emplace(0.0F, cell);
}

World RouteSearch::world_at(Id leg) const {
    World world = start_;
    for (const Intent& intent : intents_to(leg)) play_intent(world, intent);
    return world;
}

bool RouteSearch::has_route() const {
    return !wins_.empty() || (!fights_.empty() && std::ranges::count(fights_, Archive::none, &Arrival::leg) == 0);
}

double RouteSearch::seconds_idle() const {
    return static_cast<double>(ticks_ - last_find_) / course_.rules.tick_rate();
}

bool RouteSearch::is_exhausted() const {
    return seconds_idle() > limits_.least_patience + limits_.patience_for_each_place * static_cast<double>(places_);
}

bool RouteSearch::is_spent(double share) const {
    return seconds_spent() >= limits_.budget * share || is_exhausted();
}

float RouteSearch::staleness(Id cell) const {
    const Archive::Cell& known = archive_.cells[cell];
    const bool is_a_place = known.footing == Footing::ground || known.footing == Footing::water;
    // A pad has one or two cells, from which a whole sky is reached.
    if (known.footing == Footing::pad) return static_cast<float>(known.tries + 1) * (known.frontier ? 1.0F : 6.0F);
    return static_cast<float>(known.tries + 1) * (2 + std::sqrt(static_cast<float>(known.visits))) *
           (known.frontier ? 1.0F : 6.0F) * (is_a_place ? 1.0F : 2.0F);
}

float RouteSearch::remoteness(Id cell) const {
    constexpr float metres_for_each_try = 0.5F;
    const Archive::Cell& known = archive_.cells[cell];
    return distance(nearest_lure(known.position).value_or(known.position), known.position) +
           metres_for_each_try * static_cast<float>(known.tries);
}

std::optional<Vec3> RouteSearch::nearest_lure(Vec3 point) const {
    if (lures_.empty()) return std::nullopt;
    return std::ranges::min(lures_, {}, [point](Vec3 lure) { return length_squared(lure - point); });
}

void RouteSearch::choose_lures() {
    lures_.clear();
    for (const Course::Goal& goal : course_.goals()) {
        if (std::ranges::count(wins_, goal.next.id(), &Win::way_on) == 0) lures_.push_back(goal.position);
    }
    for (std::size_t fight = 0; fight < fights_.size(); ++fight) {
        if (fights_[fight].leg == Archive::none) lures_.push_back(course_.fights[fight].position);
    }
    const std::vector<Zone>& zones = course_.rules.level().zones;
    for (std::size_t index = 0; index < zones.size(); ++index) {
        const bool is_wanted =
            zones[index].type == Zone::Type::checkpoint || (zones[index].type == Zone::Type::pickup && has_route());
        if (is_wanted && touched_[index] == 0) lures_.push_back(zones[index].center_at(0));
    }
    nearest_ = {};
    for (Id cell = 0; cell < archive_.cells.size(); ++cell) nearest_.emplace(remoteness(cell), cell);
}

// A cost only rises while its cell waits, so one that is still right at the top of the queue is the least.
RouteSearch::Id RouteSearch::take(Queue& queue, float (RouteSearch::*cost)(Id) const) {
    while (true) {
        const auto [was, cell] = queue.top();
        queue.pop();
        const bool is_least = (this->*cost)(cell) <= was;
        if (is_least) ++archive_.cells[cell].tries;
        queue.emplace((this->*cost)(cell), cell);
        if (is_least) return cell;
    }
}

RouteSearch::Job RouteSearch::job_from(Id state) {
    return {state, archive_.states[state].leg, archive_.states[state].spot, {random_.next()}};
}

// Mostly from the state that has come farthest. It may have made a wrong choice, so the others get some turns.
RouteSearch::Job RouteSearch::job_in(Id cell) {
    const std::vector<Id>& states = archive_.cells[cell].states;
    if (states.size() > 1 && random_.below(4) == 0)
        return job_from(states[random_.below(static_cast<std::uint32_t>(states.size()))]);
    return job_from(std::ranges::max(states, {}, [this](Id state) { return archive_.stage_of(state).score; }));
}

void RouteSearch::explore() {
    if (std::exchange(lures_are_stale_, false)) choose_lures();
    std::vector<Job> jobs;
    for (Errands::Errand& errand : errands_.draw(random_)) {
        ++archive_.states[errand.state].tries;
        jobs.emplace_back(job_from(errand.state)).errand = std::move(errand.route);
    }
    if (is_retracing_ && errands_.made_headway()) last_find_ = ticks_;
    for (std::size_t left = lures_.empty() ? 0 : (round_size - jobs.size()) / (has_route() ? 2 : 4); left > 0; --left)
        jobs.emplace_back(job_in(take(nearest_, &RouteSearch::remoteness))).lured = true;
    while (jobs.size() < round_size) jobs.push_back(job_in(take(least_tried_, &RouteSearch::staleness)));
    run_round(jobs);
}

void RouteSearch::run_round(std::span<Job> jobs) {
    for_each_index(executor_, jobs.size(), [&](std::size_t index) { perform(jobs[index], worlds_[index]); });
    for (Job& job : jobs) merge(job);
    if (limits_.progress)
        limits_.progress(static_cast<float>(std::min(1.0, seconds_spent() / limits_.budget)), places_);
}

void RouteSearch::perform(Job& job, World& world) const {
    world.restore(archive_.states[job.state].snapshot);
    const Vec3 start = world.actors().front().position();
    if (job.errand) {
        job.attempt = planner_.draw_along(world, *job.errand, job.random);
    } else {
        job.attempt = planner_.draw(world, job.lured ? nearest_lure(start) : std::nullopt, job.random);
        job.frontier = job.attempt.target || sites_.draw_unvisited(world, start, planner_.range(), job.random);
    }
    job.outing = Chronicler(course_, puzzle_, archive_, world, job.random).play(job.attempt, job.errand.has_value());
}

void RouteSearch::find_until(FunctionRef<bool()> is_found) {
    do explore();
    while (!is_found() && !is_spent(most_for_routes));
}

void RouteSearch::find_route() {
    find_until([this] { return has_route(); });
}

bool RouteSearch::has_loose_ends() const {
    constexpr double patience_for_a_haul = 3000;  // seconds of play: what it holds may be the price of the way out
    const std::span<const Trigger> triggers = triggers_of(course_.rules.systems());
    for (std::size_t index = 0; index < triggers.size(); ++index) {
        if (fired_[index] == 0 && is_a_lock(triggers[index])) return true;
    }
    const auto has_more_to_carry = [this](const Archive::KnownStage& known) {
        return std::ranges::any_of(wins_, [&](const Win& way) {
            return std::ranges::none_of(wins_, [&](const Win& win) {
                return win.way_on == way.way_on && covers(win.haul, known.stage.haul, course_.wishes);
            });
        });
    };
    return (seconds_idle() < patience_for_a_haul && std::ranges::any_of(archive_.stages, has_more_to_carry)) ||
           ((puzzle_.has_rival_locks() || !course_.wishes.empty()) && errands_.are_waiting());
}

void RouteSearch::find_the_rest() {
    // With nothing more to collect, it stops once new places are this many seconds of play apart.
    constexpr double slow_going = 100;
    const double share = std::min(most_for_routes, seconds_spent() / limits_.budget + 0.4);
    while (!is_spent(share)) {
        explore();
        if (lures_.empty() && seconds_idle() > slow_going && !has_loose_ends()) return;
    }
}

std::vector<RouteSearch::Id> RouteSearch::find_pits() {
    constexpr std::uint32_t enough_tries = 60;
    // It leaves half of what there is for the spendings to be looked into.
    const double budget = spendings_.empty() ? limits_.budget : (limits_.budget + seconds_spent()) / 2;
    while (true) {
        std::vector<Id> pits = archive_.dead_ends();
        std::vector<Id> doubtful;
        std::ranges::copy_if(pits, std::back_inserter(doubtful),
                             [this](Id cell) { return archive_.cells[cell].tries < enough_tries; });
        if (doubtful.empty()) return pits;
        if (seconds_spent() >= budget) {
            // What has hardly been tried, and all that leads there, may well have a way out.
            for (const Id cell : doubtful) archive_.cells[cell].ends = true;
            return archive_.dead_ends();
        }
        for (std::size_t next = 0; next < doubtful.size() && seconds_spent() < budget;) {
            std::vector<Job> jobs;
            while (jobs.size() < round_size) {
                const Id cell = doubtful[next++ % doubtful.size()];
                ++archive_.cells[cell].tries;
                jobs.push_back(job_in(cell));
            }
            run_round(jobs);
        }
    }
}

}  // namespace lunge::inline check
