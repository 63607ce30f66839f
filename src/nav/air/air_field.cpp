#include "nav/air/air_field.hpp"

namespace lunge::inline nav {

void AirField::reserve(const AirGraph& graph) {
    marks_.reserve(graph.points().size());
    open_.reserve(graph.points().size());
}

void AirField::reset(const AirGraph& graph, std::uint32_t goal) {
    if (marks_.empty() || stamp_ > UINT32_MAX - 4) {
        marks_.assign(graph.points().size(), {});
        stamp_ = 0;
    }
    graph_ = &graph;
    stamp_ += 2;
    askers_ = 0;
    marks_[goal] = {stamp_, 0, goal};
    open_.assign(1, goal);
}

std::uint64_t AirField::entry_of(std::uint32_t point) const {
    const float rest = toward_ ? distance(graph_->points()[point], *toward_) * AirGraph::cost_per_metre : 0;
    return std::uint64_t{marks_[point].cost + static_cast<std::uint32_t>(rest)} << 32U | point;
}

void AirField::steer_toward(std::uint32_t start) {
    constexpr int most_askers = 12;
    if (askers_ > most_askers) return;
    toward_ = ++askers_ > most_askers ? std::nullopt : std::optional(graph_->points()[start]);
    std::erase_if(open_, [this](std::uint64_t entry) { return is_known(static_cast<std::uint32_t>(entry)); });
    for (std::uint64_t& entry : open_) entry = entry_of(static_cast<std::uint32_t>(entry));
    std::ranges::make_heap(open_, std::greater{});
}

void AirField::expand(std::uint32_t point, IsOpen is_open) {
    ++marks_[point].stamp;
    for (const AirGraph::Arc& arc : graph_->arcs_of(point)) {
        Mark& mark = marks_[arc.to];
        const std::uint32_t cost = marks_[point].cost + arc.cost;
        const bool is_reached = mark.stamp == stamp_;
        // Of two ways that cost the same, it takes that by the lower point.
        if (is_known(arc.to) || (is_reached && std::pair(cost, point) >= std::pair(mark.cost, mark.next))) continue;
        if (!is_open(point, arc)) continue;
        mark = {stamp_, cost, point};
        open_.push_back(entry_of(arc.to));
        std::ranges::push_heap(open_, std::greater{});
    }
}

std::optional<std::uint32_t> AirField::cost_from(std::uint32_t start, std::uint32_t limit, IsOpen is_open) {
    if (!is_known(start)) steer_toward(start);
    while (!is_known(start) && !open_.empty() && open_.front() >> 32U <= limit) {
        const auto point = static_cast<std::uint32_t>(open_.front());
        std::ranges::pop_heap(open_, std::greater{});
        open_.pop_back();
        if (!is_known(point)) expand(point, is_open);
    }
    return is_known(start) && marks_[start].cost <= limit ? std::optional(marks_[start].cost) : std::nullopt;
}

}  // namespace lunge::inline nav
