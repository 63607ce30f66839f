#include "nav/tile_baker.hpp"

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <array>

#include "lunge/core/angle.hpp"
#include "lunge/core/number_text.hpp"
#include "nav/flat_tile.hpp"
#include "nav/passages.hpp"
#include "nav/polygon_graph.hpp"

namespace lunge::inline nav {
namespace {

using Floats = std::array<float, 3>;

Floats floats(Vec3 v) {
    return {v.x, v.y, v.z};
}

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

bool has_a_region_over_itself(const rcCompactHeightfield& open) {
    return std::ranges::any_of(std::span(open.cells, open.cells + std::ptrdiff_t{open.width} * open.height),
                               [&](const rcCompactCell& cell) {
                                   const std::span spans(open.spans + cell.index, cell.count);
                                   return std::ranges::any_of(spans, [&](const rcCompactSpan& span) {
                                       return span.reg != 0 && (span.reg & RC_BORDER_REG) == 0 &&
                                              std::ranges::count(spans, span.reg, &rcCompactSpan::reg) > 1;
                                   });
                               });
}

class TileBaker {
public:
    TileBaker(const TriangleMesh& geometry, const Obstacles& obstacles, const BakeGrid& grid, int x, int z)
        : geometry_(geometry), grid_(grid), x_(x), z_(z), column_(grid.column(x, z)), marks_(obstacles, grid, column_) {
        geometry.gather(column_.moved(grid.origin), faces_);
        Bounds all;
        for (Face& face : faces_) {
            face.triangle = face.triangle.moved(-grid.origin);
            all.include(face.triangle.bounds());
        }
        // Fine enough to tell a step that the body climbs from one that it does not. A tall tile gets coarser.
        const float finest = std::max(0.025F, grid.cell / 5);
        cell_height_ =
            std::max({finest, all.size().y / (RC_SPAN_MAX_HEIGHT - 8), 4 * grid.body.step_height / most_headroom});
        // From the middle of a cell, so that round heights do not lie where rounding decides their cell.
        column_.min.y = (std::floor(all.min.y / cell_height_) - 0.5F) * cell_height_;
        column_.max.y = all.max.y + cell_height_;
        // One cell of the steepest slope must not look like a step.
        const float slope_step = grid.cell * tan_degrees(std::min(grid.body.max_slope, 65.0F)) + cell_height_;
        climb_ = std::max(grid.body.step_height, slope_step);
    }

    Result<TileData> bake() {
        const auto is_safe_floor = [this](const Face& face) {
            return is_floor(face) && !marks_.is_all_hazard(face.triangle.bounds());
        };
        if (std::ranges::none_of(faces_, is_safe_floor)) return TileData{};
        if (marks_.has_too_many_doors()) {
            return Error{"there are more than the limit of " + std::to_string(TileMarks::most_doors) +
                         " doors in the navigation tile at " + point_text(column_.center() + grid_.origin)};
        }
        const auto is_gentle = [this](const Face& face) { return is_walkable(std::abs(face.normal.y)); };
        const bool is_open = marks_.empty() && std::ranges::all_of(faces_, is_gentle);
        std::optional<std::vector<Sheet>> sheets =
            is_open ? covering_sheets(faces_, column_, tile_bounds()) : std::nullopt;
        if (sheets) sheets = with_headroom(*std::move(sheets));
        return sheets ? bake_sheets(*sheets) : bake_voxels();
    }

private:
    static constexpr int corners_per_polygon = DT_VERTS_PER_POLYGON;
    /// In cells. Once low places have been filtered out, Recast keeps a height in 8 bits.
    static constexpr int most_headroom = 255;

    [[nodiscard]] bool is_walkable(float normal_y) const { return normal_y >= least_normal_y_; }

    [[nodiscard]] bool is_floor(const Face& face) const {
        return is_walkable(grid_.upward_only ? face.normal.y : std::abs(face.normal.y));
    }

    [[nodiscard]] Bounds tile_bounds() const {
        const float border = grid_.cell * static_cast<float>(grid_.border_cells());
        return column_.grown({-border, 0, -border});
    }

    [[nodiscard]] int cells_of(float height) const { return static_cast<int>(height / cell_height_ + 1e-3F); }

    [[nodiscard]] Error failure() const {
        return {"navigation could not be baked for the ground near " + point_text(column_.center() + grid_.origin) +
                ": it is too intricate"};
    }

    // Those that are floors. There is no answer if one has room over only a part of it.
    [[nodiscard]] std::optional<std::vector<Sheet>> with_headroom(std::vector<Sheet> sheets) const {
        std::vector<Sheet> floors;
        for (std::size_t layer = 0; layer < sheets.size(); ++layer) {
            const std::vector<float>& heights = sheets[layer].heights;
            std::size_t cramped = 0;
            for (std::size_t at = 0; layer + 1 < sheets.size() && at < heights.size(); ++at)
                cramped += sheets[layer + 1].heights[at] - heights[at] < grid_.body.height ? 1U : 0U;
            if (cramped > 0 && cramped < heights.size()) return std::nullopt;
            if (cramped == 0 && (sheets[layer].faces_up || !grid_.upward_only))
                floors.push_back(std::move(sheets[layer]));
        }
        return floors;
    }

    // In Recast's form: each square's corners, and then its neighbours or the side of the tile that it is on.
    static void add_squares(std::size_t squares, std::size_t first_corner, std::vector<unsigned short>& polygons) {
        constexpr std::size_t none = RC_MESH_NULL_IDX;
        constexpr std::size_t portal = 0x8000;
        for (std::size_t row = 0; row < squares; ++row) {
            for (std::size_t column = 0; column < squares; ++column) {
                const std::size_t own = polygons.size() / (std::size_t{2} * corners_per_polygon);
                const std::size_t corner = first_corner + row * (squares + 1) + column;
                for (const std::size_t entry :
                     {corner, corner + squares + 1, corner + squares + 2, corner + 1, none, none,
                      column > 0 ? own - 1 : portal, row + 1 < squares ? own + squares : portal + 1,
                      column + 1 < squares ? own + 1 : portal + 2, row > 0 ? own - squares : portal + 3, none, none})
                    polygons.push_back(static_cast<unsigned short>(entry));
            }
        }
    }

    Result<TileData> bake_sheets(const std::vector<Sheet>& sheets) {
        std::vector<unsigned short> corners;
        std::vector<unsigned short> polygons;
        for (const Sheet& sheet : sheets) {
            add_squares(sheet.squares, corners.size() / 3, polygons);
            const std::size_t cells = BakeGrid::tile_cells / sheet.squares;
            for (std::size_t at = 0; at < sheet.heights.size(); ++at) {
                corners.insert(corners.end(),
                               {static_cast<unsigned short>(at % (sheet.squares + 1) * cells),
                                static_cast<unsigned short>(cells_of(sheet.heights[at] - column_.min.y) + 1),
                                static_cast<unsigned short>(at / (sheet.squares + 1) * cells)});
            }
        }
        dtNavMeshCreateParams mesh{};
        mesh.verts = corners.data();
        mesh.vertCount = static_cast<int>(corners.size() / 3);
        mesh.polys = polygons.data();
        mesh.polyCount = static_cast<int>(polygons.size()) / (2 * corners_per_polygon);
        return pack(mesh);
    }

    Owned<rcCompactHeightfield> voxelize() {
        const int width = BakeGrid::tile_cells + 2 * grid_.border_cells();
        const int headroom = std::max(1, cells_of(grid_.body.height));
        const int climb = cells_of(climb_);
        const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
        Owned<rcCompactHeightfield> open(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
        bool done = solid && open &&
                    rcCreateHeightfield(&context_, *solid, width, width, floats(column_.min).data(),
                                        floats(column_.max).data(), grid_.cell, cell_height_);
        for (const Face& face : faces_) {
            const Triangle& triangle = face.triangle;
            const unsigned char area = is_floor(face) ? RC_WALKABLE_AREA : RC_NULL_AREA;
            done = done && rcRasterizeTriangle(&context_, floats(triangle.a).data(), floats(triangle.b).data(),
                                               floats(triangle.c).data(), area, *solid, climb);
        }
        if (done) {
            rcFilterLowHangingWalkableObstacles(&context_, climb, *solid);
            rcFilterWalkableLowHeightSpans(&context_, headroom, *solid);
        }
        done = done &&
               rcBuildCompactHeightfield(&context_, std::min(headroom, most_headroom - climb), climb, *solid, *open);
        if (!done || !shrink(*open)) open.reset();
        return open;
    }

    // To where the middle of the body can be.
    bool shrink(rcCompactHeightfield& open) {
        marks_.cut_out_hazards(open);
        const std::vector<unsigned char> whole(open.areas, open.areas + open.spanCount);
        if (!rcErodeWalkableArea(&context_, grid_.radius_cells(), open)) return false;
        reopen_passages(open, whole, geometry_, grid_, marks_);
        marks_.mark_water(open);
        marks_.mark_doors(open);
        return true;
    }

    // A watershed gives the best polygons. But on a spiral stair its regions may pass over themselves, and those cannot
    // be outlined. Recast's layers never do, but they run a door's cells together with the floor's.
    bool find_regions(rcCompactHeightfield& open) {
        constexpr int least = 4;  // cells
        constexpr int merged = 400;
        if (!rcBuildDistanceField(&context_, open) ||
            !rcBuildRegions(&context_, open, grid_.border_cells(), least, merged))
            return false;
        return !has_a_region_over_itself(open) ||
               rcBuildRegionsMonotone(&context_, open, grid_.border_cells(), least, merged);
    }

    Result<TileData> bake_voxels() {
        // Lengths are in cells.
        constexpr float edge_error = 0.9F;
        constexpr int longest_edge = 96;
        constexpr float height_samples = 8;

        const Owned<rcCompactHeightfield> open = voxelize();
        const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
        const Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
        const Owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
        if (!open || !contours || !polygons || !detail || !find_regions(*open) ||
            !rcBuildContours(&context_, *open, edge_error, longest_edge, *contours)) {
            return failure();
        }
        if (contours->nconts == 0) return TileData{};
        if (!rcBuildPolyMesh(&context_, *contours, corners_per_polygon, *polygons) ||
            !rcBuildPolyMeshDetail(&context_, *polygons, *open, height_samples * grid_.cell, climb_ / 2, *detail)) {
            return failure();
        }
        dtNavMeshCreateParams mesh{};
        mesh.verts = polygons->verts;
        mesh.vertCount = polygons->nverts;
        mesh.polys = polygons->polys;
        mesh.polyCount = polygons->npolys;
        mesh.polyAreas = polygons->areas;
        mesh.detailMeshes = detail->meshes;
        mesh.detailVerts = detail->verts;
        mesh.detailVertsCount = detail->nverts;
        mesh.detailTris = detail->tris;
        mesh.detailTriCount = detail->ntris;
        return pack(mesh);
    }

    Result<TileData> pack(dtNavMeshCreateParams mesh) const {
        if (mesh.polyCount == 0) return TileData{};
        std::vector<unsigned short> flags(static_cast<std::size_t>(mesh.polyCount));
        std::vector<unsigned char> areas(flags.size());
        for (std::size_t index = 0; index < flags.size(); ++index) {
            const unsigned char marked = mesh.polyAreas != nullptr ? mesh.polyAreas[index] : RC_WALKABLE_AREA;
            flags[index] = polygon_flags(marks_.door_of(marked));
            areas[index] = polygon_area(marks_.toll_of(marked));
        }
        const Bounds tile = tile_bounds();
        std::ranges::copy(floats(tile.min), mesh.bmin);
        std::ranges::copy(floats(tile.max + up(cell_height_)), mesh.bmax);
        mesh.polyFlags = flags.data();
        mesh.polyAreas = areas.data();
        mesh.nvp = corners_per_polygon;
        mesh.tileX = x_;
        mesh.tileY = z_;
        mesh.walkableHeight = grid_.body.height;
        mesh.walkableRadius = grid_.body.radius;
        mesh.walkableClimb = climb_;
        mesh.cs = grid_.cell;
        mesh.ch = cell_height_;
        mesh.buildBvTree = true;

        TileData data;
        unsigned char* bytes = nullptr;
        if (!dtCreateNavMeshData(&mesh, &bytes, &data.size)) return failure();
        data.bytes.reset(bytes);
        data.polygons = mesh.polyCount;
        return data;
    }

    const TriangleMesh& geometry_;
    const BakeGrid& grid_;
    int x_;
    int z_;
    Bounds column_;
    TileMarks marks_;
    std::vector<Face> faces_;
    float least_normal_y_ = cos_degrees(grid_.body.max_slope) - 1e-5F;
    float cell_height_ = 0;
    float climb_ = 0;
    rcContext context_{false};
};

}  // namespace

Bounds BakeGrid::column(int x, int z, int count) const {
    const auto edge = [this](int tile, int border) { return static_cast<float>(tile * tile_cells + border) * cell; };
    const int border = border_cells();
    return {{edge(x, -border), -Bounds::infinity, edge(z, -border)},
            {edge(x + count, border), Bounds::infinity, edge(z + count, border)}};
}

Result<TileData> bake_tile(const TriangleMesh& geometry, const Obstacles& obstacles, const BakeGrid& grid, int x,
                           int z) {
    return TileBaker(geometry, obstacles, grid, x, z).bake();
}

}  // namespace lunge::inline nav
