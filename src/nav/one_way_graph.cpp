#include "nav/one_way_graph.hpp"

#include <algorithm>

namespace lunge::inline nav {

OneWayGraph::Flood::Flood(std::size_t nodes, std::size_t most_edges) : reached_(nodes) {
    edges_.reserve(most_edges);
    members_.reserve(std::min(nodes, most_edges + 1));
}

void OneWayGraph::Flood::clear() {
    edges_.clear();
    sorted_ = false;
}

void OneWayGraph::Flood::add(Edge edge) {
    edges_.push_back(edge);
    sorted_ = false;
}

bool OneWayGraph::Flood::leads(std::uint32_t from, std::uint32_t to) {
    if (from == to) return true;
    if (sorted_ && !members_.empty() && members_.front() == from) return reached_[to] != 0;
    if (!std::exchange(sorted_, true)) {
        std::ranges::sort(edges_);
        edges_.erase(std::unique(edges_.begin(), edges_.end()), edges_.end());
    }
    for (const std::uint32_t member : members_) reached_[member] = 0;
    members_.assign(1, from);
    reached_[from] = 1;
    for (std::size_t next = 0; next < members_.size(); ++next) {
        const std::uint32_t here = members_[next];
        for (auto edge = std::ranges::lower_bound(edges_, Edge{here, 0}); edge != edges_.end() && edge->first == here;
             ++edge) {
            if (std::exchange(reached_[edge->second], std::uint8_t{1}) == 0) members_.push_back(edge->second);
        }
    }
    return reached_[to] != 0;
}

OneWayGraph::OneWayGraph(std::size_t nodes, std::size_t most_edges)
    : forward_(nodes, most_edges), backward_(nodes, most_edges) {}

void OneWayGraph::clear() {
    forward_.clear();
    backward_.clear();
}

void OneWayGraph::add(Edge edge) {
    if (edge.first == edge.second) return;
    forward_.add(edge);
    backward_.add({edge.second, edge.first});
}

bool OneWayGraph::leads(std::uint32_t from, std::uint32_t to) {
    return forward_.leads(from, to);
}

bool OneWayGraph::leads_there_and_back(std::uint32_t from, std::uint32_t to) {
    return forward_.leads(from, to) && backward_.leads(from, to);
}

}  // namespace lunge::inline nav
