#include "nav/graph_search.hpp"

#include <numeric>
#include <utility>

namespace lunge {
namespace {

// Where the shortest way between two points, by way of a portal, touches it.
Vec3 crossing(const PolygonGraph::Portal& portal, Vec3 from, Vec3 to) {
    const Vec3 along = flat(portal.right - portal.left);
    const float width_squared = length_squared(along);
    const float before = std::abs(cross(along, from - portal.left).y);
    const float after = std::abs(cross(along, to - portal.left).y);
    if (width_squared == 0) return portal.left;
    const Vec3 point = before + after > 0 ? from + (to - from) * (before / (before + after)) : from;
    return portal.left +
           (portal.right - portal.left) * std::clamp(dot(point - portal.left, along) / width_squared, 0.0F, 1.0F);
}

}  // namespace

GraphSearch::GraphSearch(const PolygonGraph& graph)
    : graph_(graph), closed_(graph.doors.size()), islands_(graph.doors.size()), visits_(graph.polygons.size()) {
    closed_doors_.reserve(graph.doors.size());
    frontier_.reserve(graph.portals.size() + 1);
    corridor_.reserve(graph.polygons.size());
    find_islands();
}

bool GraphSearch::close_doors(std::span<const std::uint32_t> doors) {
    if (std::ranges::equal(doors, closed_doors_)) return false;
    closed_doors_.assign(doors.begin(), doors.end());
    for (std::size_t region = 0; region < closed_.size(); ++region) {
        closed_[region] =
            graph_.doors[region] && std::ranges::find(doors, *graph_.doors[region]) != doors.end() ? 1 : 0;
    }
    find_islands();
    return true;
}

void GraphSearch::find_islands() {
    std::iota(islands_.begin(), islands_.end(), 0U);
    const auto root_of = [this](std::uint32_t region) {
        while (islands_[region] != region) region = islands_[region] = islands_[islands_[region]];
        return region;
    };
    for (const auto& [one, other] : graph_.borders) {
        if (is_closed(one) || is_closed(other)) continue;
        const std::uint32_t first = root_of(one);
        const std::uint32_t second = root_of(other);
        islands_[std::max(first, second)] = std::min(first, second);
    }
    for (std::uint32_t& island : islands_) island = islands_[island];
}

// A*. Its heap has no ties, since equal costs go by polygon.
std::span<const dtPolyRef> GraphSearch::corridor(std::uint32_t first, Vec3 from, std::uint32_t last, Vec3 to) {
    corridor_.clear();
    visits_[first] = {from, 0, first, false, ++search_};
    frontier_.assign(1, {0.0F, first});
    while (!frontier_.empty() && frontier_.front().second != last) {
        std::ranges::pop_heap(frontier_, std::greater{});
        const std::uint32_t here = frontier_.back().second;
        frontier_.pop_back();
        Visit& visit = visits_[here];
        if (std::exchange(visit.done, true)) continue;
        for (const PolygonGraph::Portal& portal : graph_.portals_of(graph_.polygons[here])) {
            Visit& next = visits_[portal.to];
            const bool known = next.search == search_;
            if ((known && next.done) || is_closed(graph_.polygons[portal.to].region)) continue;
            const Vec3 entry = crossing(portal, visit.entry, to);
            const float cost = visit.cost + distance(visit.entry, entry);
            const float total = cost + distance(entry, to);
            if (known && total >= next.cost + distance(next.entry, to)) continue;
            next = {entry, cost, here, false, search_};
            frontier_.emplace_back(total, portal.to);
            std::ranges::push_heap(frontier_, std::greater{});
        }
    }
    if (frontier_.empty()) return {};
    for (std::uint32_t here = last; here != first; here = visits_[here].previous) {
        corridor_.push_back(graph_.polygons[here].reference);
    }
    corridor_.push_back(graph_.polygons[first].reference);
    std::ranges::reverse(corridor_);
    return corridor_;
}

}  // namespace lunge
