#include "nav/air/air_graph.hpp"

#include <numeric>

#include "lunge/core/bytes.hpp"

namespace lunge::inline nav {

Result<AirPlan> AirPlan::restore(std::span<const std::byte> stored, std::size_t doors) {
    AirPlan plan;
    std::string fault;
    ByteReader in(stored, fault);
    in.array(plan.points);
    in.array(plan.legs);
    in.array(plan.doorways);
    const auto is_near_the_rest = [&plan](Vec3 point) {
        return distance(point, plan.points[0]) < 4 * Airspace::widest;
    };
    in.require(std::ranges::all_of(plan.points, is_near_the_rest), "a point of an airspace has a bad coordinate");
    in.require(
        std::ranges::all_of(plan.legs, [&](Leg leg) { return leg.from < leg.to && leg.to < plan.points.size(); }),
        "a flight of an airspace leads to no point");
    in.require(
        std::ranges::all_of(plan.doorways, [&](Doorway way) { return way.leg < plan.legs.size() && way.door < doors; }),
        "an airspace names a flight or a door that there is not");
    if (in.failed()) return Error{fault};
    return plan;
}

void Unions::reset(std::size_t count) {
    parents_.resize(count);
    std::iota(parents_.begin(), parents_.end(), 0U);
}

void Unions::join(std::uint32_t one, std::uint32_t other) {
    one = find(one);
    other = find(other);
    parents_[std::max(one, other)] = std::min(one, other);
}

std::uint32_t Unions::find(std::uint32_t number) {
    while (parents_[number] != number) number = parents_[number] = parents_[parents_[number]];
    return number;
}

AirGraph::AirGraph(AirSolids solids, AirPlan plan) : solids_(std::move(solids)), plan_(std::move(plan)) {
    const std::vector<Vec3>& places = plan_.points;
    point_tree_.update(places.size(), [&](std::uint32_t index) { return Bounds{places[index], places[index]}; });
    first_arcs_.assign(places.size() + 1, 0);
    for (const AirPlan::Leg leg : plan_.legs) {
        ++first_arcs_[leg.from];
        ++first_arcs_[leg.to];
    }
    std::partial_sum(first_arcs_.begin(), first_arcs_.end(), first_arcs_.begin());
    arcs_.resize(2 * plan_.legs.size());
    for (std::uint32_t index = 0; index < plan_.legs.size(); ++index) {
        const AirPlan::Leg leg = plan_.legs[index];
        // It is more than any estimate can fall by along it, which makes a search find the same way in any order.
        const auto cost = static_cast<std::uint32_t>(distance(places[leg.from], places[leg.to]) * cost_per_metre) + 3;
        arcs_[--first_arcs_[leg.from]] = {leg.to, cost, index};
        arcs_[--first_arcs_[leg.to]] = {leg.from, cost, index};
    }
    find_chambers();
}

void AirGraph::find_chambers() {
    std::vector<bool> has_a_door(plan_.legs.size());
    for (const AirPlan::Doorway way : plan_.doorways) has_a_door[way.leg] = true;
    Unions joined;
    joined.reset(plan_.points.size());
    for (std::size_t index = 0; index < plan_.legs.size(); ++index) {
        if (!has_a_door[index]) joined.join(plan_.legs[index].from, plan_.legs[index].to);
    }
    for (std::uint32_t point = 0; point < plan_.points.size(); ++point) {
        const std::uint32_t first = joined.find(point);
        chambers_.push_back(first == point ? static_cast<std::uint32_t>(chamber_bounds_.size()) : chambers_[first]);
        if (first == point) chamber_bounds_.emplace_back();
        chamber_bounds_[chambers_.back()].include(plan_.points[point]);
    }
}

std::vector<std::byte> AirGraph::stored() const {
    ByteWriter out;
    out.array(plan_.points);
    out.array(plan_.legs);
    out.array(plan_.doorways);
    return out.take();
}

}  // namespace lunge::inline nav
