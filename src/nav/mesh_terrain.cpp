// A mesh's floors, its edges, and what lies beyond them.

#include <DetourCommon.h>

#include "nav/nav_mesh.hpp"

namespace lunge::inline nav {
namespace {

Vec3 corner_of(const dtMeshTile& tile, const dtPoly& polygon, int which) {
    const float* point = &tile.verts[std::size_t{3} * polygon.verts[which % polygon.vertCount]];
    return {point[0], point[1], point[2]};
}

// From the polygon's fine triangles, which follow the ground.
std::optional<float> height_in(const dtMeshTile& tile, int index, Vec3 point) {
    const dtPoly& polygon = tile.polys[index];
    const dtPolyDetail& detail = tile.detailMeshes[index];
    for (std::size_t triangle = detail.triBase; triangle < detail.triBase + detail.triCount; ++triangle) {
        const auto corner = [&](std::size_t which) {
            const std::size_t vertex = tile.detailTris[4 * triangle + which];
            return vertex < polygon.vertCount ? &tile.verts[std::size_t{3} * polygon.verts[vertex]]
                                              : &tile.detailVerts[3 * (detail.vertBase + vertex - polygon.vertCount)];
        };
        if (float height = 0; dtClosestHeightPointTriangle(&point.x, corner(0), corner(1), corner(2), height))
            return height;
    }
    return std::nullopt;
}

// Whether no other polygon lies across a share of the way along an edge.
bool is_open_edge(const dtMeshTile& tile, const dtPoly& polygon, int edge, float share) {
    constexpr float whole_edge = 255;
    constexpr unsigned char inside_the_tile = 0xFF;
    for (unsigned next = polygon.firstLink; next != DT_NULL_LINK; next = tile.links[next].next) {
        const dtLink& link = tile.links[next];
        const bool covers = link.side == inside_the_tile || (share * whole_edge >= static_cast<float>(link.bmin) &&
                                                             share * whole_edge <= static_cast<float>(link.bmax));
        if (link.edge == edge && covers) return false;
    }
    return true;
}

}  // namespace

std::optional<NavMesh::Place> NavMesh::floor_under(Vec3 point) const {
    constexpr float farthest_tile = 1 << 22;
    const Vec3 tiles = point / grid_.tile_width();
    if (!(std::abs(tiles.x) + std::abs(tiles.z) < farthest_tile)) return std::nullopt;
    const dtMeshTile* tile =
        detour_.getTileAt(static_cast<int>(std::floor(tiles.x)), static_cast<int>(std::floor(tiles.z)), 0);
    if (tile == nullptr) return std::nullopt;
    const dtMeshHeader& header = *tile->header;
    const float x = (point.x - header.bmin[0]) * header.bvQuantFactor;
    const float z = (point.z - header.bmin[2]) * header.bvQuantFactor;
    const auto spans = [](unsigned short low, float place, unsigned short high) {
        return static_cast<int>(static_cast<float>(low) <= place) &
               static_cast<int>(place <= static_cast<float>(high) + 1);
    };
    for (int at = 0; at < header.bvNodeCount;) {
        const dtBVNode& node = tile->bvTree[at];
        const bool holds_it = (spans(node.bmin[0], x, node.bmax[0]) & spans(node.bmin[2], z, node.bmax[2])) != 0;
        at += holds_it || node.i >= 0 ? 1 : -node.i;
        const std::optional<float> height = holds_it && node.i >= 0 ? height_in(*tile, node.i, point) : std::nullopt;
        if (height && std::abs(*height - point.y) < grid_.body.step_height / 2)
            return Place{detour_.getPolyRefBase(tile) | static_cast<dtPolyRef>(node.i), flat(point) + up(*height)};
    }
    return std::nullopt;
}

std::vector<Terrain::Brink> NavMesh::brinks(float spacing) const {
    constexpr float inset = 0.02F;
    std::vector<Brink> found;
    for (const PolygonGraph::Polygon& listed : graph_.polygons) {
        const dtMeshTile* tile = nullptr;
        const dtPoly* polygon = nullptr;
        detour_.getTileAndPolyByRefUnsafe(listed.reference, &tile, &polygon);
        for (int edge = 0; edge < polygon->vertCount; ++edge) {
            const Vec3 start = corner_of(*tile, *polygon, edge);
            const Vec3 along = corner_of(*tile, *polygon, edge + 1) - start;
            if (length(flat(along)) < grid_.cell / 2) continue;
            const Vec3 outward = normalized(cross(along, up()));
            const float count = std::ceil(length(along) / spacing);
            for (int index = 0; index < static_cast<int>(count); ++index) {
                const float share = (static_cast<float>(index) + 0.5F) / count;
                if (!is_open_edge(*tile, *polygon, edge, share)) continue;
                Vec3 point = start + along * share - outward * inset;
                point.y = height_in(*tile, static_cast<int>(polygon - tile->polys), point).value_or(point.y);
                found.push_back({point + grid_.origin, outward, length(along) / count});
            }
        }
    }
    return found;
}

std::vector<Terrain::Floor> NavMesh::floors_along(const Sweep& sweep) const {
    const Vec3 origin = sweep.origin - grid_.origin;
    const Bounds region =
        Bounds{origin - up(sweep.below), origin + up(sweep.above)}.swept(sweep.direction * sweep.reach);
    const auto tile_of = [this](float metres) { return static_cast<int>(std::floor(metres / grid_.tile_width())); };
    std::vector<Floor> floors;
    const auto look_in = [&](const dtMeshTile& tile) {
        const std::uint32_t first = graph_.index_of(detour_, detour_.getPolyRefBase(&tile));
        for (int index = 0; index < tile.header->polyCount; ++index) {
            const Bounds bounds = graph_.polygons[first + static_cast<std::uint32_t>(index)].ground();
            if (!bounds.overlaps(region)) continue;
            for (int strides = 1; static_cast<float>(strides) * stride <= sweep.reach; ++strides) {
                const Vec3 point = origin + sweep.direction * (static_cast<float>(strides) * stride);
                if (!bounds.contains(flat(point) + up(bounds.min.y))) continue;
                const std::optional<float> height = height_in(tile, index, point);
                if (height && *height >= region.min.y && *height <= region.max.y)
                    floors.push_back({strides, *height + grid_.origin.y});
            }
        }
    };
    for (int z = tile_of(region.min.z); z <= tile_of(region.max.z); ++z) {
        for (int x = tile_of(region.min.x); x <= tile_of(region.max.x); ++x) {
            if (const dtMeshTile* tile = detour_.getTileAt(x, z, 0)) look_in(*tile);
        }
    }
    return floors;
}

}  // namespace lunge::inline nav
