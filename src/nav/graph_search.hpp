#pragma once

#include "nav/polygon_graph.hpp"

namespace lunge {

/// Finds ways through a graph whose doors may be closed. Detour's own search tells only 16 sorts of polygon apart,
/// and learns that a goal cannot be reached by trying every polygon that can.
class GraphSearch {
public:
    explicit GraphSearch(const PolygonGraph& graph);

    /// Returns whether that changed any.
    bool close_doors(std::span<const std::uint32_t> doors);

    [[nodiscard]] bool has_closed_doors() const { return !closed_doors_.empty(); }
    [[nodiscard]] bool is_closed(std::uint32_t region) const { return closed_[region] != 0; }
    [[nodiscard]] bool are_joined(std::uint32_t region, std::uint32_t other) const {
        return islands_[region] == islands_[other];
    }

    /// The polygons from the first to the last, or none if there is no way. Good until the next search.
    std::span<const dtPolyRef> corridor(std::uint32_t first, Vec3 from, std::uint32_t last, Vec3 to);

private:
    struct Visit {
        Vec3 entry;
        float cost = 0;
        std::uint32_t previous = 0;
        bool done = false;
        std::uint64_t search = 0;
    };

    void find_islands();

    const PolygonGraph& graph_;
    std::vector<std::uint32_t> closed_doors_;
    std::vector<std::uint8_t> closed_;    ///< By region.
    std::vector<std::uint32_t> islands_;  ///< By region: the first of those that it is joined to.
    std::vector<Visit> visits_;           ///< By polygon.
    std::vector<std::pair<float, std::uint32_t>> frontier_;
    std::vector<dtPolyRef> corridor_;
    std::uint64_t search_ = 0;
};

}  // namespace lunge
