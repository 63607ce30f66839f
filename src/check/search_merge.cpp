// How a search takes in what came of an attempt. This runs on one thread, in the order of the attempts.

#include "check/search.hpp"

namespace lunge::inline check {

RouteSearch::Id RouteSearch::leg_to(Job& job, std::uint32_t ticks) {
    if (job.stored_attempt == Archive::none) job.stored_attempt = archive_.add_attempt(job.attempt);
    return archive_.add_leg({job.leg, job.stored_attempt, ticks});
}

void RouteSearch::open_cell(Id id, const Outing::Visit& visit) {
    Archive::Cell& cell = archive_.cells[id];
    cell.position = visit.position;
    cell.footing = visit.footing;
    cell.steady = visit.is_steady();
    least_tried_.emplace(staleness(id), id);
    nearest_.emplace(remoteness(id), id);
    const bool is_on_a_2d_ladder = visit.footing == Footing::ladder && course_.rules.is_2d();  // with floors in reach
    if (visit.footing != Footing::none && !is_on_a_2d_ladder)
        sites_.visit(visit.mark, visit.footing != Footing::ground);
    if (visit.footing != Footing::ground && visit.footing != Footing::water) return;
    if (!is_retracing_) last_find_ = ticks_;
    ++places_;
}

void RouteSearch::map_visit(Outing::Visit& visit, Atlas::Id from) {
    if (!puzzle_.has_choices()) return;
    const std::size_t mapped = atlas_.size();
    visit.mapped = atlas_.spot_for(visit.spot, visit.mark, visit.position, visit.footing != Footing::none,
                                   course_.rules.fixed_geometry());
    atlas_.join(from, visit.mapped);
    if (is_retracing_ && visit.is_steady() && atlas_.size() > mapped) last_find_ = ticks_;
}

// There is none if it is new and the archive is full.
RouteSearch::Id RouteSearch::cell_for(const Outing::Visit& visit) {
    const std::uint64_t key = Archive::cell_key_of(visit.spot, *visit.stage);
    Id id = archive_.find_cell(key);
    if (id == Archive::none && archive_.states_held() < most_states_) open_cell(id = archive_.add_cell(key), visit);
    return id;
}

RouteSearch::Id RouteSearch::add_state(const Outing::Visit& visit, Id cell, Id from_stage) {
    Id stage = archive_.find_stage(*visit.stage);
    if (stage == Archive::none) {
        stage = archive_.add_stage(*visit.stage, from_stage, visit.position);
        if (!archive_.stages[stage].overtaken) last_find_ = ticks_;
    }
    Archive::Cell& known = archive_.cells[cell];
    const auto has_as_much_open = [&](Id state) {
        return !puzzle_.has_moved_more(*visit.stage, archive_.stage_of(state), visit.position, planner_.range() / 2);
    };
    // What failed from here may work now that another door is open.
    if (known.tries > 0 && std::ranges::none_of(known.states, has_as_much_open)) {
        known.tries = known.visits = 0;
        least_tried_.emplace(staleness(cell), cell);
        nearest_.emplace(remoteness(cell), cell);
    }
    return archive_.add_state(cell, stage);
}

void RouteSearch::keep_state(Job& job, Outing::Visit& visit, Id cell, Id from_stage) {
    if (visit.snapshot.bytes().empty()) return;
    Id id = archive_.find_state(cell, *visit.stage);
    if (id == Archive::none) {
        const bool has_room = archive_.states_held() < most_states_;
        if (!has_room || !archive_.has_use_for(cell, *visit.stage, job.errand.has_value())) return;
        id = add_state(visit, cell, from_stage);
    } else if (Archive::State& known = archive_.states[id]; is_fresher(visit.strain, known.strain)) {
        known.tries = 0;
    } else if (is_fresher(known.strain, visit.strain) || (archive_.cells[cell].steady && visit.tick >= known.tick)) {
        return;
    }
    Archive::State& state = archive_.states[id];
    state.snapshot = std::move(visit.snapshot);
    state.leg = leg_to(job, visit.ticks);
    state.spot = visit.mapped;
    state.tick = visit.tick;
    state.strain = visit.strain;
    archive_.cells[cell].position = visit.position;
}

void RouteSearch::join_cells(Id from, Id to) {
    if (from == to) return;
    ++archive_.cells[to].visits;
    std::vector<Id>& next = archive_.cells[from].next;
    if (std::ranges::count(next, to) == 0) next.push_back(to);
}

void RouteSearch::note_fights(Job& job, const Outing::Visit& visit, Id cell) {
    for (std::size_t fight = 0; fight < fights_.size(); ++fight) {
        if (distance(visit.position, course_.fights[fight].position) > Course::Fight::near_enough) continue;
        archive_.cells[cell].ends = true;
        Arrival& arrival = fights_[fight];
        const bool is_first = arrival.leg == Archive::none;
        if (is_first || (!course_.wishes.empty() && visit.stage->score > arrival.score))
            arrival = {leg_to(job, visit.ticks), visit.stage->score};
        lures_are_stale_ = lures_are_stale_ || is_first;
    }
}

void RouteSearch::note_deed(const Outing::Deed& deed, Atlas::Id spot, Id stage) {
    const std::uint32_t objective =
        deed.is_zone ? puzzle_.objective_of_zone(deed.index) : puzzle_.objective_of_trigger(deed.index);
    if (objective != Puzzle::no_objective && puzzle_.has_choices()) {
        atlas_.note_approach(objective, spot);
        errands_.cross_off(stage, objective);
    }
    if (std::exchange((deed.is_zone ? touched_ : fired_)[deed.index], std::uint8_t{1}) != 0 || !deed.is_zone) return;
    sites_.visit_zone(deed.index);
    lures_are_stale_ = true;
}

void RouteSearch::note_win(Job& job) {
    constexpr std::ptrdiff_t most_for_one_way = 8;
    const Win win{*job.outing.way_on, job.outing.haul};
    const auto is_as_good = [this](const Win& one, const Win& other) {
        return one.way_on == other.way_on && covers(one.haul, other.haul, course_.wishes);
    };
    if (std::ranges::any_of(wins_, [&](const Win& known) { return is_as_good(known, win); })) return;
    std::erase_if(wins_, [&](const Win& known) { return is_as_good(win, known); });
    if (std::ranges::count(wins_, win.way_on, &Win::way_on) >= most_for_one_way) return;
    wins_.emplace_back(win).leg = leg_to(job, job.outing.ticks);
    lures_are_stale_ = true;
}

void RouteSearch::note_spending(Job& job) {
    const Outing::Spending& spending = *job.outing.spending;
    if (spending.ticks == 0 || !ways_of_spending_.emplace(spending.so_far, spending.purse).second) return;
    spendings_.push_back({spending.trigger, spending.so_far, job.leg, leg_to(job, spending.ticks)});
}

void RouteSearch::merge(Job& job) {
    Outing& outing = job.outing;
    ticks_ += outing.ticks;
    Id last = archive_.states[job.state].cell;
    Id stage = archive_.states[job.state].stage;
    if (!job.errand) archive_.cells[last].frontier = job.frontier;
    Atlas::Id spot = job.spot;
    auto deed = outing.deeds.begin();
    for (std::size_t index = 0; index <= outing.visits.size(); ++index) {
        for (; deed != outing.deeds.end() && deed->visits == index; ++deed) note_deed(*deed, spot, stage);
        const Id cell = index < outing.visits.size() ? cell_for(outing.visits[index]) : Archive::none;
        if (cell == Archive::none) continue;
        Outing::Visit& visit = outing.visits[index];
        map_visit(visit, spot);
        spot = visit.mapped;
        keep_state(job, visit, cell, stage);
        note_fights(job, visit, cell);
        join_cells(std::exchange(last, cell), cell);
        if (const Id now = archive_.find_stage(*visit.stage); now != Archive::none) stage = now;
    }
    for (std::size_t need = 0; need < most_.size(); ++need) most_[need] = std::max(most_[need], outing.most[need]);
    if (outing.way_on || outing.died) archive_.cells[last].ends = true;
    if (outing.way_on) note_win(job);
    if (outing.spending) note_spending(job);
}

}  // namespace lunge::inline check
