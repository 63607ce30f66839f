#include "check/locks.hpp"

#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline check {
namespace {

// A level reader joins triggers with variables of its own, which would mean nothing to the level's author.
bool is_wiring(const Stock& stock) {
    return stock.name.text().starts_with("lunge.");
}

bool has_a_source(const Course& course, const Stock& stock) {
    const auto is_among = [&stock](const std::vector<Stock>& gifts) { return std::ranges::count(gifts, stock) > 0; };
    return std::ranges::any_of(course.rules.level().zones,
                               [&](const Zone& zone) { return is_among(gifts_of(zone.give, zone.add)); }) ||
           std::ranges::any_of(triggers_of(course.rules.systems()), [&](const Trigger& trigger) {
               return is_among(gifts_of(trigger.give, trigger.add)) || is_among(gifts_of({}, trigger.set));
           });
}

// As a door has that is unlocked from either side.
bool has_a_twin(const Trigger& lock, std::span<const Trigger> triggers, const RouteSearch& search) {
    const auto is_same = [](const SetDoor& one, const SetDoor& other) {
        return one.door == other.door && bool{one.open} == bool{other.open};
    };
    for (std::size_t index = 0; index < triggers.size() && !lock.doors.empty(); ++index) {
        if (search.has_fired(index) && std::ranges::equal(lock.doors, triggers[index].doors, is_same)) return true;
    }
    return false;
}

std::string amount_text(const Stock& stock, double amount) {
    return (amount == 1 && stock.is_item ? "" : number_text(amount) + " of ") + in_quotes(stock.name.text());
}

std::string joined_with_and(std::span<const std::string> clauses) {
    std::string text;
    for (const std::string& clause : clauses) text += (text.empty() ? "" : ", and ") + clause;
    return text;
}

std::string price_of(const Trigger& trigger) {
    std::vector<std::string> prices;
    for (const Claim& claim : claims_of(trigger)) {
        if (claim.spends > 0) prices.push_back(amount_text(claim.stock, claim.spends));
    }
    return joined_with_and(prices);
}

}  // namespace

Locksmith::Locksmith(const Course& course, const Puzzle& puzzle, const RouteSearch& search, Sites sites,
                     Executor* executor)
    : course_(course),
      puzzle_(puzzle),
      triggers_(triggers_of(course.rules.systems())),
      sites_(std::move(sites)),
      atlas_(search.atlas()),
      executor_(executor) {
    constexpr std::size_t most_doubts = 256;
    if (!search.has_route()) return;
    // The first wrong choice is the one to blame.
    std::vector spendings(search.spendings().begin(), search.spendings().end());
    std::ranges::stable_sort(spendings, {}, [](const RouteSearch::Spending& one) { return one.so_far.size(); });
    untried_ = spendings.size() - std::min(spendings.size(), most_doubts);
    spendings.resize(spendings.size() - untried_);
    for (const RouteSearch::Spending& spending : spendings) {
        Doubt& doubt = doubts_.emplace_back(Doubt{spending.trigger, spending.so_far, {}, {}});
        search.world_at(spending.before).snapshot(doubt.before);
        search.world_at(spending.after).snapshot(doubt.after);
    }
}

RouteSearch Locksmith::search_from(World world, double budget, double patience) const {
    return {course_, puzzle_, {std::move(world), sites_, atlas_}, {budget, patience, 2}, executor_};
}

Problem Locksmith::problem_at(std::size_t trigger, Problem::Type type) const {
    const Trigger& lock = triggers_[trigger];
    Problem problem{type,
                    course_.player.position,
                    {},
                    "trigger " + (lock.key.name.empty() ? std::to_string(trigger + 1) : in_quotes(lock.key.name))};
    if (!lock.doors.empty()) problem.position = course_.start().colliders()[lock.doors.front().door - 1].reach.center();
    if (lock.place) problem.position = lock.place->center();
    problem.text = problem.subject + (lock.place ? " at " + point_text(problem.position, course_.rules.is_2d()) : "");
    return problem;
}

// Whether there would be enough, if only the lock were open already.
bool Locksmith::is_behind(const Trigger& lock, const Claim& claim, double budget, double& spent) const {
    std::vector<Effect> effects;
    for (const SetDoor& door : lock.doors) effects.emplace_back(ActorId{}, door);
    for (const Symbol& name : lock.start) effects.emplace_back(ActorId{}, SetRunning{name});
    if (effects.empty() || spent >= budget) return false;
    World world = course_.start();
    world.step({.effects = effects});
    RouteSearch search = search_from(std::move(world), budget - spent);
    const auto has_enough = [&] { return has_reached(search.most()[puzzle_.need_for(claim.stock)], claim.least); };
    search.find_until(has_enough);
    spent += search.seconds_spent();
    return has_enough();
}

std::string Locksmith::lack_of(const Trigger& lock, const Claim& claim, double most, double budget,
                               double& spent) const {
    const std::string needs = "it needs " + amount_text(claim.stock, claim.least);
    const std::string only = needs + ", and only " + number_text(most) + " can be had";
    if (!has_a_source(course_, claim.stock)) return most != 0 ? only : needs + ", which nothing gives";
    const std::string obstacle = lock.doors.empty() ? "the platform that it starts" : "its own door";
    if (is_behind(lock, claim, budget, spent))
        return most != 0 ? only + "; the rest are behind " + obstacle : needs + ", which is behind " + obstacle;
    return most != 0 ? only : needs + ", and none was reached";
}

void Locksmith::add_shut_locks(const RouteSearch& search, double budget, SceneReport& report) const {
    for (std::size_t index = 0; index < std::min(triggers_.size(), course_.loot.first_trigger); ++index) {
        const Trigger& lock = triggers_[index];
        if (search.has_fired(index) || !is_a_lock(lock)) continue;
        std::vector<std::string> lacks;
        std::vector<std::string> wants;
        for (const Claim& claim : claims_of(lock)) {
            if (claim.least == Claim::nothing || is_wiring(claim.stock)) continue;
            wants.push_back(amount_text(claim.stock, claim.least));
            const double most = search.most()[puzzle_.need_for(claim.stock)];
            if (!has_reached(most, claim.least)) lacks.push_back(lack_of(lock, claim, most, budget, report.spent));
        }
        if (wants.empty() || (lacks.empty() && has_a_twin(lock, triggers_, search))) continue;
        if (lacks.empty()) lacks.push_back("no route found that brings " + joined_with_and(wants) + " to it");
        Problem& problem = report.problems.emplace_back(problem_at(index, Problem::Type::lock));
        problem.text += " never fired: " + joined_with_and(lacks);
    }
}

std::optional<bool> Locksmith::can_finish(const Snapshot& from, Judge judge, double patience, double budget,
                                          double& spent) const {
    if (spent >= budget) return std::nullopt;
    World world = course_.start();
    world.restore(from);
    RouteSearch search = search_from(std::move(world), budget - spent, patience);
    Archive::Id judged = Archive::none;
    bool finishes = false;
    search.find_until([&] {
        const std::span<const RouteSearch::Win> wins = search.wins();
        if (wins.empty()) return finishes = search.has_route();
        if (std::exchange(judged, wins.back().leg) == wins.back().leg) return false;
        std::vector<World> worlds;
        for (const RouteSearch::Win& win : wins) worlds.push_back(search.world_at(win.leg));
        return finishes = judge(worlds);
    });
    spent += search.seconds_spent();
    return finishes || search.is_exhausted() ? std::optional(finishes) : std::nullopt;
}

std::optional<bool> Locksmith::is_fatal(const Doubt& doubt, Judge judge, double budget, double& spent) const {
    constexpr double margin = 4;
    const double at_first = spent;
    std::optional<bool> finishes = can_finish(doubt.after, judge, usual_patience, budget, spent);
    const double failure = spent - at_first;
    if (finishes == false) {
        // The same search must succeed from just before, and with far less effort, or the spending is not to blame.
        const std::optional<bool> control = can_finish(doubt.before, judge, 2 * usual_patience, budget, spent);
        if (control != true) return control;
        const double success = spent - at_first - failure;
        if (margin * success > failure) finishes = can_finish(doubt.after, judge, margin * success, budget, spent);
    }
    return finishes ? std::optional(!*finishes) : std::nullopt;
}

void Locksmith::add_ways_to_get_stuck(Judge judge, double budget, SceneReport& report) const {
    std::set<std::size_t> blamed;
    std::size_t untried = untried_;
    for (const Doubt& doubt : doubts_) {
        if (std::ranges::any_of(doubt.so_far, [&](std::size_t trigger) { return blamed.contains(trigger); })) continue;
        const std::optional<bool> fatal = is_fatal(doubt, judge, budget, report.spent);
        if (!fatal) ++untried;
        if (fatal != true) continue;
        blamed.insert(doubt.trigger);
        Problem& problem = report.problems.emplace_back(problem_at(doubt.trigger, Problem::Type::stuck));
        problem.text =
            "no way to win found after spending " + price_of(triggers_[doubt.trigger]) + " on " + problem.text;
    }
    if (untried > 0)
        report.notes.push_back("the budget ran out with " + counted(untried, "choice") +
                               " of lock to spend a key on still to try");
}

}  // namespace lunge::inline check
