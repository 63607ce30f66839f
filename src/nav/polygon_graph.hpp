#pragma once

#include <DetourNavMesh.h>

#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "lunge/core/bounds.hpp"

namespace lunge::inline nav {

/// A polygon's Detour flags are this for plain ground. Under a door they are the next bit, and above that its number.
inline constexpr unsigned short plain_ground = 1;

constexpr unsigned short polygon_flags(std::optional<std::uint32_t> door) {
    return door ? static_cast<unsigned short>(2U | (*door << 2U)) : plain_ground;
}

/// A polygon's Detour area says what a metre of it costs: 1 at this, and a quarter more for each less.
inline constexpr unsigned char free_area = DT_MAX_AREAS - 1;

inline unsigned char polygon_area(float toll) {
    return static_cast<unsigned char>(free_area - std::lround(std::clamp(4 * (toll - 1), 0.0F, free_area - 1.0F)));
}

/// A mesh's polygons, numbered from 0, with what joins them. A region is as many as are joined under one door, or
/// under none, so whether one place can be reached from another is known without a search.
class PolygonGraph {
public:
    struct Portal {
        std::uint32_t to = 0;
        Vec3 left;
        Vec3 right;

        [[nodiscard]] Vec3 at(float share) const { return left + (right - left) * share; }
        /// Where the shortest way between two points, by way of the portal, touches it.
        [[nodiscard]] Vec3 crossing(Vec3 from, Vec3 goal) const;
    };
    struct Polygon {
        dtPolyRef reference = 0;
        std::uint32_t first_portal = 0;
        std::uint32_t portal_count = 0;
        std::uint32_t region = 0;
        float toll = 1;  ///< What a metre costs, which is more in water.
        Bounds bounds;   ///< Of its corners, which say little of how high its middle is.

        [[nodiscard]] Bounds ground() const { return bounds.grown(up(2)); }
    };
    /// A few polygons of one region that lie together.
    struct Cluster {
        Bounds bounds;
        std::uint32_t region = 0;
        std::vector<std::uint32_t> polygons;
    };

    PolygonGraph() = default;
    explicit PolygonGraph(const dtNavMesh& mesh);

    [[nodiscard]] std::uint32_t index_of(const dtNavMesh& mesh, dtPolyRef reference) const {
        return first_in_tile_[mesh.decodePolyIdTile(reference)] + mesh.decodePolyIdPoly(reference);
    }
    [[nodiscard]] std::span<const Portal> portals_of(const Polygon& polygon) const {
        return std::span(portals).subspan(polygon.first_portal, polygon.portal_count);
    }

    std::vector<Polygon> polygons;
    std::vector<Portal> portals;
    std::vector<Cluster> clusters;
    std::vector<std::optional<std::uint32_t>> doors;               ///< By region.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> borders;  ///< The pairs of regions that touch.
    bool has_tolls = false;

private:
    void add_polygon(const dtNavMesh& mesh, const dtMeshTile& tile, int index);
    void find_regions(std::span<const unsigned short> flags);

    std::vector<std::uint32_t> first_in_tile_;
};

}  // namespace lunge::inline nav
