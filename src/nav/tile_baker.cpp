#include "nav/tile_baker.hpp"

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <array>

#include "core/number_text.hpp"
#include "lunge/core/angle.hpp"
#include "nav/flat_tile.hpp"
#include "nav/polygon_graph.hpp"
#include "nav/tile_marks.hpp"

namespace lunge {
namespace {

using Floats = std::array<float, 3>;

Floats floats(Vec3 v) {
    return {v.x, v.y, v.z};
}

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

class TileBaker {
public:
    TileBaker(const TriangleMesh& geometry, const Obstacles& obstacles, const BakeGrid& grid, int x, int z)
        : grid_(grid), x_(x), z_(z), column_(grid.column(x, z)), marks_(obstacles, grid, column_) {
        geometry.gather(column_.moved(grid.origin), faces_);
        Bounds all;
        for (Face& face : faces_) {
            face.triangle = face.triangle.moved(-grid.origin);
            all.include(face.triangle.bounds());
        }
        // Fine enough to tell a step that the body climbs from one that it does not. A tall tile gets coarser.
        const float finest = std::max(0.025F, grid.cell / 5);
        cell_height_ = std::max(finest, all.size().y / (RC_SPAN_MAX_HEIGHT - 8));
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
        const auto sheets = marks_.empty() ? covering_sheets(faces_, column_) : std::nullopt;
        return sheets ? bake_sheets(*sheets) : bake_voxels();
    }

private:
    static constexpr int corners_per_polygon = DT_VERTS_PER_POLYGON;

    [[nodiscard]] bool is_floor(const Face& face) const {
        const float rise = grid_.upward_only ? face.normal.y : std::abs(face.normal.y);
        return rise >= cos_degrees(grid_.body.max_slope) - 1e-5F;
    }

    [[nodiscard]] int cells_of(float height) const { return static_cast<int>(height / cell_height_ + 1e-3F); }

    [[nodiscard]] Error failure() const {
        return {"navigation could not be baked for the ground near " + point_text(column_.center() + grid_.origin) +
                ": it is too intricate"};
    }

    Result<TileData> bake_sheets(const std::vector<float>& heights) {
        constexpr unsigned short side = BakeGrid::tile_cells;
        constexpr unsigned short none = RC_MESH_NULL_IDX;
        constexpr unsigned short portal = 0x8000;  // with the side of the tile that it is on
        std::vector<unsigned short> corners;
        std::vector<unsigned short> polygons;
        for (std::size_t i = 0; i < heights.size(); ++i) {
            const bool headroom = i + 1 == heights.size() || heights[i + 1] - heights[i] >= grid_.body.height;
            const auto is_its_floor = [&](const Face& face) {
                return face.triangle.a.y == heights[i] && is_floor(face);
            };
            if (!headroom || std::ranges::none_of(faces_, is_its_floor)) continue;
            const auto y = static_cast<unsigned short>(cells_of(heights[i] - column_.min.y) + 1);
            const std::size_t first = corners.size() / 3;
            corners.insert(corners.end(), {0, y, 0, 0, y, side, side, y, side, side, y, 0});
            for (std::size_t corner = 0; corner < 4; ++corner) {
                polygons.push_back(static_cast<unsigned short>(first + corner));
            }
            polygons.insert(polygons.end(), {none, none, portal, portal + 1, portal + 2, portal + 3, none, none});
        }
        dtNavMeshCreateParams mesh{};
        mesh.verts = corners.data();
        mesh.vertCount = static_cast<int>(corners.size() / 3);
        mesh.polys = polygons.data();
        mesh.polyCount = mesh.vertCount / 4;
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
        done = done && rcBuildCompactHeightfield(&context_, headroom, climb, *solid, *open);
        if (done) marks_.cut_out_hazards(*open);
        done = done && rcErodeWalkableArea(&context_, grid_.radius_cells(), *open);
        if (done) marks_.mark_doors(*open);
        if (!done) open.reset();
        return open;
    }

    Result<TileData> bake_voxels() {
        // Areas and lengths are in cells.
        constexpr int least_region = 4;
        constexpr int merged_region = 400;
        constexpr float edge_error = 0.9F;
        constexpr int longest_edge = 96;
        constexpr float height_samples = 8;

        const Owned<rcCompactHeightfield> open = voxelize();
        const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
        const Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
        const Owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
        if (!open || !contours || !polygons || !detail || !rcBuildDistanceField(&context_, *open) ||
            !rcBuildRegions(&context_, *open, grid_.border_cells(), least_region, merged_region) ||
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
        for (std::size_t index = 0; index < flags.size(); ++index) {
            flags[index] =
                polygon_flags(mesh.polyAreas != nullptr ? marks_.door_of(mesh.polyAreas[index]) : std::nullopt);
        }
        const std::vector<unsigned char> areas(flags.size(), RC_WALKABLE_AREA);
        const float border = grid_.cell * static_cast<float>(grid_.border_cells());
        const Bounds tile = column_.grown({-border, 0, -border});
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

    const BakeGrid& grid_;
    int x_;
    int z_;
    Bounds column_;
    TileMarks marks_;
    std::vector<Face> faces_;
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

}  // namespace lunge
