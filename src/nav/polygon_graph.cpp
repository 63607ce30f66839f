#include "nav/polygon_graph.hpp"

namespace lunge::inline nav {

Vec3 PolygonGraph::Portal::crossing(Vec3 from, Vec3 goal) const {
    const Vec3 along = flat(right - left);
    const float width_squared = length_squared(along);
    const float before = std::abs(cross(along, from - left).y);
    const float after = std::abs(cross(along, goal - left).y);
    if (width_squared == 0) return left;
    const Vec3 point = before + after > 0 ? from + (goal - from) * (before / (before + after)) : from;
    return at(std::clamp(dot(point - left, along) / width_squared, 0.0F, 1.0F));
}

PolygonGraph::PolygonGraph(const dtNavMesh& mesh) {
    const auto size_of = [&mesh](int tile) {
        const dtMeshHeader* header = mesh.getTile(tile)->header;
        return header != nullptr ? header->polyCount : 0;
    };
    std::uint32_t count = 0;
    for (int tile = 0; tile < mesh.getMaxTiles(); ++tile) {
        first_in_tile_.push_back(count);
        count += static_cast<std::uint32_t>(size_of(tile));
    }
    std::vector<unsigned short> flags;
    for (int tile = 0; tile < mesh.getMaxTiles(); ++tile) {
        for (int index = 0; index < size_of(tile); ++index) {
            add_polygon(mesh, *mesh.getTile(tile), index);
            flags.push_back(mesh.getTile(tile)->polys[index].flags);
        }
    }
    find_regions(flags);
}

void PolygonGraph::add_polygon(const dtNavMesh& mesh, const dtMeshTile& tile, int index) {
    constexpr float whole_edge = 255;
    constexpr unsigned char inside_the_tile = 0xFF;
    const dtPoly& stored = tile.polys[index];
    const auto corner = [&](int which) {
        const float* point = &tile.verts[std::size_t{3} * stored.verts[which < stored.vertCount ? which : 0]];
        return Vec3{point[0], point[1], point[2]};
    };
    Polygon& polygon = polygons.emplace_back();
    polygon.reference = mesh.getPolyRefBase(&tile) | static_cast<dtPolyRef>(index);
    polygon.toll = 1 + static_cast<float>(free_area - stored.getArea()) / 4;
    has_tolls = has_tolls || polygon.toll > 1;
    polygon.first_portal = static_cast<std::uint32_t>(portals.size());
    for (int which = 0; which < stored.vertCount; ++which) polygon.bounds.include(corner(which));
    for (unsigned next = stored.firstLink; next != DT_NULL_LINK; next = tile.links[next].next) {
        const dtLink& link = tile.links[next];
        const Vec3 left = corner(link.edge);
        const Vec3 along = corner(link.edge + 1) - left;
        const bool whole = link.side == inside_the_tile;
        portals.push_back({index_of(mesh, link.ref),
                           left + along * (whole ? 0 : static_cast<float>(link.bmin) / whole_edge),
                           left + along * (whole ? 1 : static_cast<float>(link.bmax) / whole_edge)});
        ++polygon.portal_count;
    }
}

void PolygonGraph::find_regions(std::span<const unsigned short> flags) {
    constexpr std::size_t cluster_size = 16;
    std::vector<bool> found(polygons.size());
    std::vector<std::uint32_t> members;
    for (std::uint32_t seed = 0; seed < polygons.size(); ++seed) {
        if (found[seed]) continue;
        const auto region = static_cast<std::uint32_t>(doors.size());
        doors.push_back(flags[seed] == plain_ground ? std::nullopt : std::optional<std::uint32_t>(flags[seed] >> 2U));
        found[seed] = true;
        members.assign(1, seed);
        for (std::size_t next = 0; next < members.size(); ++next) {
            polygons[members[next]].region = region;
            for (const Portal& portal : portals_of(polygons[members[next]])) {
                if (found[portal.to] || flags[portal.to] != flags[seed]) continue;
                found[portal.to] = true;
                members.push_back(portal.to);
            }
        }
        // By number, they come tile by tile.
        std::ranges::sort(members);
        for (std::size_t next = 0; next < members.size(); ++next) {
            if (next % cluster_size == 0) clusters.push_back({{}, region, {}});
            clusters.back().bounds.include(polygons[members[next]].bounds);
            clusters.back().polygons.push_back(members[next]);
        }
    }
    for (const Polygon& polygon : polygons) {
        for (const Portal& portal : portals_of(polygon)) {
            if (polygon.region < polygons[portal.to].region)
                borders.emplace_back(polygon.region, polygons[portal.to].region);
        }
    }
}

}  // namespace lunge::inline nav
