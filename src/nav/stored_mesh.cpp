// A navigation mesh as bytes. Detour trusts every number in a tile, so each is checked here first.

#include "lunge/core/bytes.hpp"
#include "lunge/nav/bake.hpp"
#include "nav/nav_mesh.hpp"
#include "nav/spans.hpp"

namespace lunge {
namespace {

static_assert(DT_NAVMESH_VERSION == 7 && sizeof(dtMeshHeader) == 100 && sizeof(dtPoly) == 32 &&
                  sizeof(dtPolyDetail) == 12 && sizeof(dtBVNode) == 16,
              "recordings hold these structs as they were in version 7");

using DetailTriangle = std::array<unsigned char, 4>;

bool is_sane(Vec3 point) {
    return Bounds{{}, {}}.grown(1e7F).contains(point);
}

// All of a tile but its links, which Detour makes again, in a width that depends on how it was built.
struct StoredTile {
    dtMeshHeader header{};
    std::vector<Vec3> vertices;
    std::vector<dtPoly> polygons;
    std::vector<dtPolyDetail> details;
    std::vector<Vec3> detail_vertices;
    std::vector<DetailTriangle> detail_triangles;
    std::vector<dtBVNode> tree;

    [[nodiscard]] bool has_sound_header() const {
        constexpr int most_links_each = 3 * DT_VERTS_PER_POLYGON;
        constexpr int most_across = 1 << 22;
        const dtMeshHeader& h = header;
        const bool counts_agree = h.vertCount == std::ssize(vertices) && h.polyCount == std::ssize(polygons) &&
                                  h.detailMeshCount == std::ssize(details) && details.size() == polygons.size() &&
                                  h.detailVertCount == std::ssize(detail_vertices) &&
                                  h.detailTriCount == std::ssize(detail_triangles) && h.bvNodeCount == std::ssize(tree);
        return counts_agree && h.polyCount > 0 && h.polyCount < DT_EXT_LINK && h.offMeshConCount == 0 &&
               h.maxLinkCount > 0 && h.maxLinkCount <= h.polyCount * most_links_each && h.layer == 0 && h.x >= 0 &&
               h.x <= most_across && h.y >= 0 && h.y <= most_across && !tree.empty() &&
               is_sane({h.bmin[0], h.bmin[1], h.bmin[2]}) && is_sane({h.bmax[0], h.bmax[1], h.bmax[2]}) &&
               is_sane({h.walkableClimb, h.bvQuantFactor, 0});
    }

    [[nodiscard]] bool has_sound_corners(const dtPoly& polygon) const {
        if (polygon.vertCount < 3 || polygon.vertCount > DT_VERTS_PER_POLYGON) return false;
        return polygon.getType() == DT_POLYTYPE_GROUND &&
               std::ranges::all_of(std::span(polygon.verts, polygon.vertCount),
                                   [this](unsigned short vertex) { return vertex < vertices.size(); });
    }

    // A neighbour must have the same edge the other way round, or a ray could go round in circles.
    [[nodiscard]] bool has_sound_edge(const dtPoly& polygon, int edge) const {
        constexpr unsigned sides = 8;
        const unsigned neighbor = polygon.neis[edge];
        if ((neighbor & DT_EXT_LINK) != 0) return neighbor - DT_EXT_LINK < sides;
        if (neighbor == 0 || neighbor > polygons.size()) return neighbor == 0;
        const dtPoly& other = polygons[neighbor - 1];
        for (int back = 0; back < other.vertCount; ++back) {
            if (other.verts[back] == polygon.verts[(edge + 1) % polygon.vertCount] &&
                other.verts[(back + 1) % other.vertCount] == polygon.verts[edge]) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool has_sound_detail(const dtPoly& polygon, const dtPolyDetail& detail) const {
        if (std::uint64_t{detail.vertBase} + detail.vertCount > detail_vertices.size() ||
            std::uint64_t{detail.triBase} + detail.triCount > detail_triangles.size()) {
            return false;
        }
        const std::span triangles = std::span(detail_triangles).subspan(detail.triBase, detail.triCount);
        const auto has_sound_indices = [&](const DetailTriangle& corners) {
            return std::max({corners[0], corners[1], corners[2]}) < polygon.vertCount + detail.vertCount;
        };
        // Detour takes it that a nearest edge on the outline will be found.
        const auto is_on_outline = [](const DetailTriangle& corners) {
            constexpr unsigned any_edge = DT_DETAIL_EDGE_BOUNDARY * 0b010101U;
            return (corners[3] & any_edge) != 0;
        };
        return std::ranges::all_of(triangles, has_sound_indices) && std::ranges::any_of(triangles, is_on_outline);
    }

    [[nodiscard]] bool is_sound() const {
        if (!has_sound_header() || !std::ranges::all_of(vertices, is_sane) ||
            !std::ranges::all_of(detail_vertices, is_sane) ||
            !std::ranges::all_of(polygons, [this](const dtPoly& polygon) { return has_sound_corners(polygon); })) {
            return false;
        }
        for (std::size_t index = 0; index < polygons.size(); ++index) {
            for (int edge = 0; edge < polygons[index].vertCount; ++edge) {
                if (!has_sound_edge(polygons[index], edge)) return false;
            }
            if (!has_sound_detail(polygons[index], details[index])) return false;
        }
        // A node holds a polygon's index, or minus the number of nodes to skip.
        std::ptrdiff_t left = std::ssize(tree);
        return std::ranges::all_of(
            tree, [&](const dtBVNode& node) { return node.i >= -left-- && node.i < header.polyCount; });
    }

    [[nodiscard]] TileData packed() const {
        ByteWriter out;
        out.put(header);
        out.raw(std::as_bytes(std::span(vertices)));
        out.raw(std::as_bytes(std::span(polygons)));
        out.raw(std::vector<std::byte>(sizeof(dtLink) * static_cast<std::size_t>(header.maxLinkCount)));
        out.raw(std::as_bytes(std::span(details)));
        out.raw(std::as_bytes(std::span(detail_vertices)));
        out.raw(std::as_bytes(std::span(detail_triangles)));
        out.raw(std::as_bytes(std::span(tree)));
        TileData data{.size = static_cast<int>(out.bytes().size()), .polygons = header.polyCount};
        data.bytes.reset(static_cast<unsigned char*>(dtAlloc(out.bytes().size(), DT_ALLOC_PERM)));
        if (data.bytes) std::memcpy(data.bytes.get(), out.bytes().data(), out.bytes().size());
        return data;
    }
};

template <class Item, class Stored>
void write_section(ByteWriter& out, const Stored* first, int count) {
    out.count(sizeof(Item));
    out.block({reinterpret_cast<const std::byte*>(first), sizeof(Item) * static_cast<std::size_t>(count)});
}

}  // namespace

std::vector<std::byte> NavMesh::stored() const {
    std::vector<const dtMeshTile*> tiles;
    for (int index = 0; index < detour_.getMaxTiles(); ++index) {
        if (detour_.getTile(index)->header != nullptr) tiles.push_back(detour_.getTile(index));
    }
    ByteWriter out;
    out.growing(grid_.body);
    out.put(grid_.origin, grid_.cell);
    out.list(tiles, [&out](const dtMeshTile* tile) {
        const dtMeshHeader& header = *tile->header;
        out.put(header);
        write_section<Vec3>(out, tile->verts, header.vertCount);
        write_section<dtPoly>(out, tile->polys, header.polyCount);
        write_section<dtPolyDetail>(out, tile->detailMeshes, header.detailMeshCount);
        write_section<Vec3>(out, tile->detailVerts, header.detailVertCount);
        write_section<DetailTriangle>(out, tile->detailTris, header.detailTriCount);
        write_section<dtBVNode>(out, tile->bvTree, header.bvNodeCount);
    });
    return out.take();
}

Result<std::shared_ptr<const Navigation>> restore_navigation(std::span<const std::byte> stored) {
    if (Spans::are_in(stored)) return Spans::restore(stored);
    std::string fault;
    ByteReader in(stored, fault);
    BakeGrid grid;
    in.growing(grid.body);
    in.get(grid.origin, grid.cell);
    constexpr Bounds sizes{{0.01F, 0.01F, 0.01F}, {100, 100, 100}};
    in.require(is_sane(grid.origin) && sizes.contains({grid.cell, grid.body.radius, grid.body.height}),
               "the navigation's grid makes no sense");

    std::vector<TileData> tiles;
    in.list(NavMesh::most_tiles, [&tiles](ByteReader& item) {
        StoredTile tile;
        item.get(tile.header);
        item.array(tile.vertices);
        item.array(tile.polygons);
        item.array(tile.details);
        item.array(tile.detail_vertices);
        item.array(tile.detail_triangles);
        item.array(tile.tree);
        if (!item.require(tile.is_sound(), "a navigation tile has a bad index, count or coordinate")) return;
        item.require(tiles.emplace_back(tile.packed()).bytes != nullptr, "there is no memory for the navigation");
    });
    if (in.failed()) return Error{fault};
    const Result<std::shared_ptr<const NavMesh>> mesh = NavMesh::assemble(grid, std::move(tiles));
    if (!mesh) return mesh.error();
    return std::shared_ptr<const Navigation>(*mesh);
}

}  // namespace lunge
