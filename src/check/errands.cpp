// The numbers here are weights. They change how soon a route is found, but never what counts as one.

#include "check/errands.hpp"

namespace lunge::inline check {
namespace {

constexpr std::uint32_t few_stalls = 3;
constexpr std::uint32_t many_stalls = 30;

bool has_something_to_do(const Archive::KnownStage& known) {
    return !known.states.empty() && !known.stage.to_do.empty();
}

// They may lead through a door that is shut, or over a jump that is harder than the way round.
void shun_first_steps(const Atlas::Ways& ways, Atlas::Id spot, std::vector<Atlas::Id>& shunned) {
    constexpr std::size_t most_shunned = 64;
    for (int step = 0; step < 2 && ways.next[spot] != Atlas::none && shunned.size() < most_shunned; ++step)
        shunned.push_back(spot = ways.next[spot]);
}

}  // namespace

std::uint32_t Errands::stalls_of(Id stage, std::uint32_t objective) const {
    const auto effort = efforts_.find({stage, objective});
    return effort != efforts_.end() ? effort->second.stalls : 0;
}

void Errands::cross_off(Id stage, std::uint32_t objective) {
    std::uint32_t& stalls = efforts_[{stage, objective}].stalls;
    stalls = std::max(stalls, many_stalls);
}

bool Errands::are_waiting() const {
    for (Id stage = 0; stage < archive_.stages.size(); ++stage) {
        const Archive::KnownStage& known = archive_.stages[stage];
        const auto is_waiting = [&](std::uint32_t objective) {
            return puzzle_.objectives()[objective].sort != Objective::Sort::collider &&
                   stalls_of(stage, objective) < few_stalls;
        };
        if (!known.overtaken && !known.states.empty() && std::ranges::any_of(known.stage.to_do, is_waiting))
            return true;
    }
    return false;
}

Errands::Id Errands::choose_stage(bool leading_only) const {
    constexpr float overtaken_weight = 10;
    float top = 0;
    for (const Archive::KnownStage& known : archive_.stages) top = std::max(top, known.stage.score);
    std::pair<float, Id> best{Bounds::infinity, Archive::none};
    for (Id stage = 0; stage < archive_.stages.size(); ++stage) {
        const Archive::KnownStage& known = archive_.stages[stage];
        if (!has_something_to_do(known) || (leading_only && known.overtaken)) continue;
        const float cost = static_cast<float>(2 + stalls_[stage]) * (1 + top - known.stage.score) *
                           (known.overtaken ? overtaken_weight : 1);
        best = std::min(best, {cost, stage});
    }
    return best.second;
}

std::uint32_t Errands::choose_objective(Id stage) const {
    constexpr float metres_for_a_stall = 12;
    constexpr float most_for_failing = 80;  // in other stages, which may have lacked something
    const Archive::KnownStage& known = archive_.stages[stage];
    return std::ranges::min(known.stage.to_do, {}, [&](std::uint32_t objective) {
        const std::uint32_t failures = atlas_.has_approach(objective) ? 0 : fruitless_[objective];
        return distance(puzzle_.objectives()[objective].feet.value_or(known.born_at), known.born_at) +
               metres_for_a_stall * static_cast<float>(stalls_of(stage, objective)) +
               std::min(most_for_failing, metres_for_a_stall * static_cast<float>(failures));
    });
}

// With how far each has to go. A stage that has no known way there has gone down a drop too soon, so it turns to the
// stages that it came from.
std::vector<std::pair<float, Errands::Id>> Errands::starts_for(Id stage, const Atlas::Ways* ways) const {
    std::vector<std::pair<float, Id>> starts;
    for (; stage != Archive::none && starts.empty(); stage = archive_.stages[stage].parent) {
        for (const Id state : archive_.stages[stage].states) {
            const Atlas::Id spot = archive_.states[state].spot;
            if (spot == Atlas::none) continue;
            const float length = ways != nullptr ? ways->length[spot] : 0;
            if (length < Bounds::infinity) starts.emplace_back(length, state);
        }
    }
    return starts;
}

void Errands::send(Id stage, Random& random, std::vector<Errand>& errands) {
    constexpr float metres_for_a_try = 0.7F;
    constexpr float metres_for_strain = 6;
    constexpr float headway = 2;  // metres
    constexpr float longest_route = 45;
    const std::uint32_t chosen = choose_objective(stage);
    const Objective& objective = puzzle_.objectives()[chosen];
    Effort& effort = efforts_[{stage, chosen}];
    const Atlas::Ways ways = objective.feet ? atlas_.ways_to(chosen, *objective.feet, effort.shunned) : Atlas::Ways{};
    std::vector<std::pair<float, Id>> starts = starts_for(stage, objective.feet ? &ways : nullptr);
    const float nearest = starts.empty() ? Bounds::infinity : std::ranges::min(starts).first;
    if (nearest < effort.nearest - headway) {
        made_headway_ = made_headway_ || (effort.nearest < Bounds::infinity && !archive_.stages[stage].overtaken);
    } else {
        ++effort.stalls;
        ++stalls_[stage];
        ++fruitless_[chosen];
        if (objective.feet && !starts.empty())
            shun_first_steps(ways, archive_.states[std::ranges::min(starts).second].spot, effort.shunned);
    }
    effort.nearest = nearest;
    for (auto& [cost, id] : starts) {
        const Archive::State& state = archive_.states[id];
        cost += metres_for_a_try * static_cast<float>(state.tries) + metres_for_strain * state.strain;
    }
    // What has been met before can be met again, so that is worth more tries than what may be behind a wall.
    std::size_t count = effort.stalls < few_stalls                                   ? 10
                        : atlas_.has_approach(chosen) && effort.stalls < many_stalls ? 8
                                                                                     : 3;
    if (archive_.stages[stage].overtaken) count = 3;
    for (; count > 0 && !starts.empty(); --count) {
        auto& [cost, state] = *std::ranges::min_element(starts);
        cost += metres_for_a_try;
        Itinerary& route = errands.emplace_back(Errand{state, {}}).route;
        const Atlas::Id spot = archive_.states[state].spot;
        if (objective.feet && atlas_.follow(ways, spot, random.between(0, longest_route), route.marks))
            route.marks.push_back({*objective.feet});
        if (objective.sort == Objective::Sort::trigger) route.trigger = objective.index;
    }
}

std::vector<Errands::Errand> Errands::draw(Random& random) {
    std::vector<Errand> errands;
    if (!puzzle_.has_choices()) return errands;
    made_headway_ = false;
    stalls_.resize(archive_.stages.size());
    for (const bool leading_only : {true, true, false}) {
        const Id stage = choose_stage(leading_only);
        if (stage != Archive::none) send(stage, random, errands);
    }
    return errands;
}

}  // namespace lunge::inline check
