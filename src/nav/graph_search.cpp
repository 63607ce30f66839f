#include "nav/graph_search.hpp"

#include <numeric>
#include <utility>

namespace lunge::inline nav {

GraphSearch::GraphSearch(const PolygonGraph& graph, std::vector<Leap> leaps)
    : graph_(graph),
      leaps_(std::move(leaps)),
      between_islands_(graph.doors.size(), leaps_.size()),
      closed_(graph.doors.size()),
      islands_(graph.doors.size()),
      visits_(graph.polygons.size()) {
    std::ranges::stable_sort(leaps_, {}, &Leap::first);
    for (std::uint32_t index = 0; index < leaps_.size(); ++index) landings_.emplace_back(leaps_[index].last, index);
    std::ranges::sort(landings_);
    closed_doors_.reserve(graph.doors.size());
    closed_links_.reserve(leaps_.size());
    frontier_.reserve(graph.portals.size() + leaps_.size() + 1);
    corridor_.reserve(graph.polygons.size());
    find_islands();
}

bool GraphSearch::close_doors(std::span<const std::uint32_t> doors) {
    if (std::ranges::equal(doors, closed_doors_)) return false;
    closed_doors_.assign(doors.begin(), doors.end());
    std::ranges::sort(closed_doors_);
    for (std::size_t region = 0; region < closed_.size(); ++region) {
        closed_[region] =
            graph_.doors[region] && std::ranges::binary_search(closed_doors_, *graph_.doors[region]) ? 1 : 0;
    }
    find_islands();
    for (Field& field : fields_) field.goal.reset();
    return true;
}

bool GraphSearch::charge_for_doors(std::span<const std::uint32_t> doors, float metres) {
    if (metres == charge_ && std::ranges::equal(doors, charged_doors_)) return false;
    charged_doors_.reserve(graph_.doors.size());
    charged_doors_.assign(doors.begin(), doors.end());
    charge_ = metres;
    for (Field& field : fields_) field.goal.reset();
    return true;
}

bool GraphSearch::close_links(std::span<const std::uint32_t> links) {
    if (std::ranges::equal(links, closed_links_)) return false;
    closed_links_.assign(links.begin(), links.end());
    for (Leap& leap : leaps_) leap.closed = std::ranges::binary_search(links, leap.link);
    find_islands();
    for (Field& field : fields_) field.goal.reset();
    return true;
}

void GraphSearch::mark_barred(const Barriers& barriers) {
    barred_.resize(barriers.empty() ? 0 : graph_.polygons.size());
    for (std::size_t index = 0; index < barred_.size(); ++index)
        barred_[index] = barriers.are_near(graph_.polygons[index].ground()) ? 1 : 0;
    for (const Leap& leap : barriers.empty() ? std::span<const Leap>{} : leaps_) {
        if (leap.is_barred_by(barriers)) barred_[leap.first] = 1;
    }
}

std::span<const GraphSearch::Leap> GraphSearch::leaps_from(std::uint32_t polygon) const {
    const auto first = std::ranges::lower_bound(leaps_, polygon, {}, &Leap::first);
    return {first, std::find_if(first, leaps_.end(), [polygon](const Leap& leap) { return leap.first != polygon; })};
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
    between_islands_.clear();
    for (const Leap& leap : leaps_) {
        const std::uint32_t first = graph_.polygons[leap.first].region;
        const std::uint32_t last = graph_.polygons[leap.last].region;
        if (!leap.closed && !is_closed(first) && !is_closed(last))
            between_islands_.add({islands_[first], islands_[last]});
    }
}

void GraphSearch::go_on_from(std::uint32_t here, Vec3 goal) {
    const Visit& visit = visits_[here];
    const float toll = graph_.polygons[here].toll;
    const auto is_open = [this](std::uint32_t polygon) {
        const Visit& next = visits_[polygon];
        return !(next.search == search_ && next.done) && !is_closed(graph_.polygons[polygon].region);
    };
    const auto offer = [&](std::uint32_t polygon, Vec3 entry, float cost, const Leap* leap) {
        Visit& next = visits_[polygon];
        const float total = cost + distance(entry, goal);
        if (next.search == search_ && total >= next.cost + distance(next.entry, goal)) return;
        next = {entry, cost, here, false, search_, leap};
        frontier_.emplace_back(total, polygon);
        std::ranges::push_heap(frontier_, std::greater{});
    };
    for (const PolygonGraph::Portal& portal : graph_.portals_of(graph_.polygons[here])) {
        if (!is_open(portal.to)) continue;
        const Vec3 entry = portal.crossing(visit.entry, goal);
        offer(portal.to, entry, visit.cost + toll * distance(visit.entry, entry) + charge_between(here, portal.to),
              nullptr);
    }
    for (const Leap& leap : leaps_from(here)) {
        if (!leap.closed && is_open(leap.last))
            offer(leap.last, leap.to, visit.cost + toll * distance(visit.entry, leap.from) + leap.cost, &leap);
    }
}

// A*. Its heap has no ties, since equal costs go by polygon.
GraphSearch::Corridor GraphSearch::corridor(std::uint32_t first, Vec3 from, std::uint32_t last, Vec3 to) {
    corridor_.clear();
    visits_[first] = {from, 0, first, false, ++search_};
    frontier_.assign(1, {0.0F, first});
    while (!frontier_.empty() && frontier_.front().second != last) {
        std::ranges::pop_heap(frontier_, std::greater{});
        const std::uint32_t here = frontier_.back().second;
        frontier_.pop_back();
        if (!std::exchange(visits_[here].done, true)) go_on_from(here, to);
    }
    if (frontier_.empty()) return {};
    const Leap* leap = nullptr;
    bool barred = is_barred(first);
    for (std::uint32_t here = last; here != first; here = visits_[here].previous) {
        barred = barred || is_barred(here);
        corridor_.push_back(graph_.polygons[here].reference);
        if (visits_[here].leap == nullptr) continue;
        leap = visits_[here].leap;
        corridor_.clear();
    }
    corridor_.push_back(graph_.polygons[first].reference);
    std::ranges::reverse(corridor_);
    return {corridor_, leap, std::nullopt, barred};
}

}  // namespace lunge::inline nav
