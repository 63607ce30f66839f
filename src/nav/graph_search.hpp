#pragma once

#include <array>

#include "nav/barriers.hpp"
#include "nav/one_way_graph.hpp"
#include "nav/polygon_graph.hpp"

namespace lunge::inline nav {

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
        bool can_be_barred = true;
        bool closed = false;

        [[nodiscard]] bool is_barred_by(const Barriers& barriers) const {
            return can_be_barred && barriers.free_share(from, to) < 1;
        }
    };

    /// The polygons of a way, as far as its first leap if it has one. There are none if there is no way.
    struct Corridor {
        std::span<const dtPolyRef> polygons{};
        const Leap* leap = nullptr;
        std::optional<Vec3> cut_at{};  ///< Where it leaves the last polygon, if it goes on.
        bool barred = false;           ///< Whether a barrier is near any of the whole way, which takes no heed of it.
    };

    GraphSearch(const PolygonGraph& graph, std::vector<Leap> leaps);

    // These return whether they changed any.
    bool close_doors(std::span<const std::uint32_t> doors);
    bool charge_for_doors(std::span<const std::uint32_t> doors, float metres);
    bool close_links(std::span<const std::uint32_t> links);

    void mark_barred(const Barriers& barriers);
    [[nodiscard]] bool is_barred(std::uint32_t polygon) const { return !barred_.empty() && barred_[polygon] != 0; }

    [[nodiscard]] std::span<const Leap> leaps_from(std::uint32_t polygon) const;
    [[nodiscard]] std::size_t leap_count() const { return leaps_.size(); }
    [[nodiscard]] std::size_t place_of(const Leap& leap) const {
        return static_cast<std::size_t>(&leap - leaps_.data());
    }

    [[nodiscard]] bool has_shut_doors() const { return !closed_doors_.empty() || !charged_doors_.empty(); }
    [[nodiscard]] bool is_closed(std::uint32_t region) const { return closed_[region] != 0; }
    [[nodiscard]] bool is_charged_for(std::uint32_t region) const {
        return !charged_doors_.empty() && graph_.doors[region] &&
               std::ranges::binary_search(charged_doors_, *graph_.doors[region]);
    }
    /// Of going from a polygon to the next. The leaves of one door lie side by side, and cost only once.
    [[nodiscard]] float charge_between(std::uint32_t polygon, std::uint32_t next) const {
        return is_charged_for(graph_.polygons[next].region) && !is_charged_for(graph_.polygons[polygon].region)
                   ? charge_
                   : 0;
    }
    [[nodiscard]] bool leads(std::uint32_t region, std::uint32_t other) {
        return between_islands_.leads(islands_[region], islands_[other]);
    }
    [[nodiscard]] bool leads_there_and_back(std::uint32_t region, std::uint32_t other) {
        return between_islands_.leads_there_and_back(islands_[region], islands_[other]);
    }

    /// It is good until the next search.
    Corridor corridor(std::uint32_t first, Vec3 from, std::uint32_t last, Vec3 to);

    /// The same, from a field of ways to the last polygon that all who go there share. Only its first `most` polygons
    /// are given, and the way is a little less straight, so it suits a goal that is far off.
    Corridor far_corridor(std::uint32_t first, std::uint32_t last, std::size_t most);

private:
    struct Visit {
        Vec3 entry;
        float cost = 0;
        std::uint32_t previous = 0;
        bool done = false;
        std::uint64_t search = 0;
        const Leap* leap = nullptr;  ///< If it was entered by one.
    };

    /// Dijkstra's search, outward from a goal, which goes on only as far as it has been asked about.
    struct Field {
        struct Step {
            Vec3 exit;
            float cost = 0;
            std::uint32_t next = 0;
            std::uint32_t leap = 0;   ///< 1 more than its place in `leaps_`, if it is left by one.
            std::uint32_t stamp = 0;  ///< The field's when it is met, and 1 more when it is settled.
        };

        std::optional<std::uint32_t> goal;
        std::uint32_t stamp = 0;
        std::uint64_t last_used = 0;
        std::vector<Step> steps;  ///< By polygon.
        std::vector<std::pair<float, std::uint32_t>> frontier;
    };

    Field& field_to(std::uint32_t goal);
    void spread(Field& field);
    void find_islands();
    void go_on_from(std::uint32_t here, Vec3 goal);

    const PolygonGraph& graph_;
    std::vector<Leap> leaps_;                                        ///< In the order of their first polygons.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> landings_;  ///< Each leap's last polygon and place, in order.
    std::array<Field, 4> fields_;
    OneWayGraph between_islands_;
    std::vector<std::uint32_t> closed_doors_;
    std::vector<std::uint32_t> charged_doors_;
    float charge_ = 0;
    std::vector<std::uint32_t> closed_links_;
    std::vector<std::uint8_t> closed_;    ///< By region.
    std::vector<std::uint32_t> islands_;  ///< By region: the first of those that it is joined to.
    std::vector<std::uint8_t> barred_;    ///< By polygon, or empty.
    std::vector<Visit> visits_;           ///< By polygon.
    std::vector<std::pair<float, std::uint32_t>> frontier_;
    std::vector<dtPolyRef> corridor_;
    std::uint64_t search_ = 0;
};

}  // namespace lunge::inline nav
