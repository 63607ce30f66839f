#include "check/search.hpp"

namespace lunge::inline check {
namespace {

constexpr std::size_t round_size = 64;
constexpr std::size_t most_archived_bytes = std::size_t{1} << 30U;

}  // namespace

RouteSearch::RouteSearch(const Course& course, const CheckOptions& options, Executor* executor)
    : course_(course),
      options_(options),
      executor_(executor),
      sites_(course),
      planner_(course, sites_),
      worlds_(round_size, course.start()),
      random_{course.seed},
      touched_(course.rules.level().zones.size()),
      fights_(course.fights.size(), Archive::none) {
    Archive::Cell& start = archive_.cells[archive_.add(0)];
    worlds_.front().snapshot(start.state);
    start.position = worlds_.front().actors().front().position();
    most_cells_ = most_archived_bytes / (start.state.bytes().size() + sizeof start + sizeof(Attempt));
    least_tried_.emplace(0.0F, 0);
}

bool RouteSearch::has_route() const {
    return won_ != Archive::none || (!fights_.empty() && std::ranges::count(fights_, Archive::none) == 0);
}

bool RouteSearch::is_spent(double share) const {
    // In seconds of play with no new place to show for it.
    constexpr double least_patience = 4000;
    constexpr double patience_for_each_place = 25;
    const double idle = static_cast<double>(ticks_ - last_find_) / course_.rules.tick_rate();
    return seconds_spent() >= options_.budget * share ||
           idle > least_patience + patience_for_each_place * static_cast<double>(places_);
}

float RouteSearch::staleness(Id cell) const {
    const Archive::Cell& known = archive_.cells[cell];
    return static_cast<float>(known.tries + 1) * (2 + std::sqrt(static_cast<float>(known.visits))) *
           (known.frontier ? 1.0F : 6.0F) * (known.standing ? 1.0F : 2.0F);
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
    lures_ = won_ == Archive::none ? course_.goals() : std::vector<Vec3>{};
    for (std::size_t fight = 0; fight < fights_.size(); ++fight) {
        if (fights_[fight] == Archive::none) lures_.push_back(course_.fights[fight].position);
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

void RouteSearch::explore() {
    if (std::exchange(lures_are_stale_, false)) choose_lures();
    const std::size_t lured = lures_.empty() ? 0 : round_size / (has_route() ? 2 : 4);
    std::array<Id, round_size> cells{};
    for (std::size_t index = 0; index < round_size; ++index)
        cells[index] =
            index < lured ? take(nearest_, &RouteSearch::remoteness) : take(least_tried_, &RouteSearch::staleness);
    run_round(cells, lured);
}

void RouteSearch::run_round(std::span<const Id> cells, std::size_t lured) {
    std::vector<Job> jobs;
    for (const Id cell : cells) jobs.push_back({cell, archive_.cells[cell].leg, {random_.next()}, jobs.size() < lured});
    for_each_index(executor_, jobs.size(), [&](std::size_t index) { perform(jobs[index], worlds_[index]); });
    for (Job& job : jobs) merge(job);
    if (options_.progress)
        options_.progress(static_cast<float>(std::min(1.0, seconds_spent() / options_.budget)), places_);
}

void RouteSearch::note_cell(Job& job, const World& world) const {
    const std::optional<std::uint64_t> key = Archive::key_of(world);
    if (!key || (!job.visits.empty() && job.visits.back().key == *key)) return;
    const MotorState& motor = world.actors().front().motor;
    const Collider* carrier = motor.grounded ? world.find_collider(motor.ground) : nullptr;
    const Mark footing = carrier != nullptr
                             ? Mark{carrier->rotation.inverse() * (motor.position - carrier->position), carrier->id}
                             : Mark{motor.position};
    Visit& visit =
        job.visits.emplace_back(Visit{*key, job.ticks, world.tick(), motor.position, footing, motor.grounded, {}});
    const Id id = archive_.find(*key);
    if (id != Archive::none) {
        // A state in the air or on a platform may be doomed, so others get their turn.
        const Archive::Cell& known = archive_.cells[id];
        const bool is_sooner = world.tick() + static_cast<std::uint64_t>(world.rules().tick_rate()) < known.tick;
        const bool is_its_turn = !known.steady && known.tries > 2 && job.random.below(8) == 0;
        if (!is_sooner && !is_its_turn) return;
    }
    world.snapshot(visit.state);
}

void RouteSearch::perform(Job& job, World& world) const {
    world.restore(archive_.cells[job.cell].state);
    const Vec3 start = world.actors().front().position();
    job.attempt = planner_.draw(world, job.lured ? nearest_lure(start) : std::nullopt, job.random);
    job.frontier = job.attempt.target || sites_.draw_unvisited(world, start, planner_.range(), job.random);
    Performer performer(job.attempt, world);
    while (const std::optional<Intent> intent = performer.next()) {
        const Control control{world.actors().front().id, *intent};
        const std::span<const Event> events = world.step({.controls = {&control, 1}});
        ++job.ticks;
        const Actor& player = world.actors().front();
        job.won = world.outcome() == Outcome::won;
        job.died = !player.alive || world.outcome() == Outcome::lost;
        if (job.won || job.died) return;
        for (const Event& event : events) {
            if (event.type == events::entered_zone && player.checkpoint != 0)
                job.zones.push_back(player.checkpoint - 1);
            for (std::size_t zone = 0; event.type == events::collected && zone < touched_.size(); ++zone) {
                if (touched_[zone] == 0 && world.is_taken(zone)) job.zones.push_back(zone);
            }
        }
        note_cell(job, world);
    }
}

void RouteSearch::open_cell(Id id, const Visit& visit) {
    Archive::Cell& cell = archive_.cells[id];
    cell.standing = visit.standing;
    cell.steady = visit.standing && visit.footing.collider == fixed_collider;
    least_tried_.emplace(staleness(id), id);
    nearest_.emplace(remoteness(id), id);
    if (!visit.standing) return;
    sites_.visit(visit.footing);
    last_find_ = ticks_;
    ++places_;
}

void RouteSearch::join_cells(Id from, Id to) {
    if (from == to) return;
    ++archive_.cells[to].visits;
    std::vector<Id>& next = archive_.cells[from].next;
    if (std::ranges::count(next, to) == 0) next.push_back(to);
}

void RouteSearch::merge(Job& job) {
    ticks_ += job.ticks;
    archive_.cells[job.cell].frontier = job.frontier;
    Id attempt = Archive::none;
    const auto leg_to = [&](std::uint32_t ticks) {
        if (attempt == Archive::none) attempt = archive_.add_attempt(job.attempt);
        return archive_.add_leg({job.leg, attempt, ticks});
    };
    Id last = job.cell;
    for (Visit& visit : job.visits) {
        Id id = archive_.find(visit.key);
        const bool is_new = id == Archive::none;
        if (is_new && archive_.cells.size() >= most_cells_) continue;
        if (is_new) id = archive_.add(visit.key);
        Archive::Cell& cell = archive_.cells[id];
        if (!visit.state.bytes().empty() && (is_new || !cell.steady || visit.tick < cell.tick)) {
            cell.state = std::move(visit.state);
            cell.leg = leg_to(visit.ticks);
            cell.tick = visit.tick;
            cell.position = visit.position;
        }
        if (is_new) open_cell(id, visit);
        for (std::size_t fight = 0; fight < fights_.size(); ++fight) {
            if (distance(visit.position, course_.fights[fight].position) > Course::Fight::near_enough) continue;
            cell.ends = true;
            if (fights_[fight] != Archive::none) continue;
            fights_[fight] = leg_to(visit.ticks);
            lures_are_stale_ = true;
        }
        join_cells(std::exchange(last, id), id);
    }
    if (job.won || job.died) archive_.cells[last].ends = true;
    if (job.won && won_ == Archive::none) {
        won_ = leg_to(job.ticks);
        lures_are_stale_ = true;
    }
    for (const std::size_t zone : job.zones) {
        if (std::exchange(touched_[zone], std::uint8_t{1}) != 0) continue;
        sites_.visit_zone(zone);
        lures_are_stale_ = true;
    }
}

void RouteSearch::find_route() {
    constexpr double share = 0.95;
    do explore();
    while (!has_route() && !is_spent(share));
}

void RouteSearch::find_the_rest() {
    // With nothing more to collect, it stops once new places are this many seconds of play apart.
    constexpr double slow_going = 100;
    const double share = std::min(0.95, seconds_spent() / options_.budget + 0.4);
    while (!is_spent(share)) {
        explore();
        if (lures_.empty() && static_cast<double>(ticks_ - last_find_) > slow_going * course_.rules.tick_rate()) return;
    }
}

std::vector<RouteSearch::Id> RouteSearch::find_pits() {
    constexpr std::uint32_t enough_tries = 60;
    while (true) {
        std::vector<Id> pits = archive_.dead_ends();
        std::vector<Id> doubtful;
        std::ranges::copy_if(pits, std::back_inserter(doubtful),
                             [this](Id cell) { return archive_.cells[cell].tries < enough_tries; });
        if (doubtful.empty()) return pits;
        if (seconds_spent() >= options_.budget) {
            // What has hardly been tried, and all that leads there, may well have a way out.
            for (const Id cell : doubtful) archive_.cells[cell].ends = true;
            return archive_.dead_ends();
        }
        for (std::size_t next = 0; next < doubtful.size() && seconds_spent() < options_.budget;) {
            std::array<Id, round_size> cells{};
            for (Id& cell : cells) ++archive_.cells[cell = doubtful[next++ % doubtful.size()]].tries;
            run_round(cells, 0);
        }
    }
}

}  // namespace lunge::inline check
