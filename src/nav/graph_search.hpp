#pragma once

#include "nav/one_way_graph.hpp"
#include "nav/polygon_graph.hpp"

namespace lunge {

/// Finds ways through a graph whose doors may be closed. Detour's own search tells only 16 sorts of polygon apart,
/// and learns that a goal cannot be reached by trying every polygon that can.
class GraphSearch {
public:
    /// A link, on the mesh.
    struct Leap {
        std::uint32_t first = 0;  ///< Polygons.
        std::uint32_t last = 0;
        Vec3 from;
        Vec3 to;
        float cost = 0;
        std::uint32_t link = 0;
    };

    /// The polygons of a way, as far as its first leap if it has one. There are none if there is no way.
    struct Corridor {
        std::span<const dtPolyRef> polygons{};
        const Leap* leap = nullptr;
    };

    GraphSearch(const PolygonGraph& graph, std::vector<Leap> leaps);

    /// Returns whether that changed any.
    bool close_doors(std::span<const std::uint32_t> doors);

    [[nodiscard]] bool has_closed_doors() const { return !closed_doors_.empty(); }
    [[nodiscard]] bool is_closed(std::uint32_t region) const { return closed_[region] != 0; }
    [[nodiscard]] bool leads(std::uint32_t region, std::uint32_t other) {
        return between_islands_.leads(islands_[region], islands_[other]);
    }
    [[nodiscard]] bool leads_there_and_back(std::uint32_t region, std::uint32_t other) {
        return between_islands_.leads_there_and_back(islands_[region], islands_[other]);
    }

    /// It is good until the next search.
    Corridor corridor(std::uint32_t first, Vec3 from, std::uint32_t last, Vec3 to);

private:
    struct Visit {
        Vec3 entry;
        float cost = 0;
        std::uint32_t previous = 0;
        bool done = false;
        std::uint64_t search = 0;
        const Leap* leap = nullptr;  ///< If it was entered by one.
    };

    void find_islands();
    void go_on_from(std::uint32_t here, Vec3 goal);

    const PolygonGraph& graph_;
    std::vector<Leap> leaps_;  ///< In the order of their first polygons.
    OneWayGraph between_islands_;
    std::vector<std::uint32_t> closed_doors_;
    std::vector<std::uint8_t> closed_;    ///< By region.
    std::vector<std::uint32_t> islands_;  ///< By region: the first of those that it is joined to.
    std::vector<Visit> visits_;           ///< By polygon.
    std::vector<std::pair<float, std::uint32_t>> frontier_;
    std::vector<dtPolyRef> corridor_;
    std::uint64_t search_ = 0;
};

}  // namespace lunge
