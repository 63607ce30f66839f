#include "nav/nav_mesh.hpp"

#include <bit>

#include "lunge/core/number_text.hpp"
#include "lunge/nav/bake.hpp"
#include "lunge/nav/cached_bake.hpp"

namespace lunge {
namespace {

struct TilePlace {
    int x = 0;
    int z = 0;
};

// Quarters the level until it is down to tiles, so that empty space between far islands costs nothing.
void find_tiles(const TriangleMesh& geometry, const BakeGrid& grid, TilePlace corner, int count,
                std::vector<TilePlace>& places) {
    if (places.size() > NavMesh::most_tiles) return;
    std::vector<Face> faces;
    geometry.gather(grid.column(corner.x, corner.z, count).moved(grid.origin), faces);
    if (faces.empty()) return;
    if (count == 1) {
        places.push_back(corner);
        return;
    }
    const int half = count / 2;
    for (const TilePlace quarter : {TilePlace{0, 0}, {half, 0}, {0, half}, {half, half}}) {
        find_tiles(geometry, grid, {corner.x + quarter.x, corner.z + quarter.z}, half, places);
    }
}

std::vector<TilePlace> tiles_of(const TriangleMesh& geometry, const BakeGrid& grid) {
    std::vector<TilePlace> places;
    if (geometry.bounds().empty()) return places;
    const Vec3 size = geometry.bounds().max - grid.origin;
    constexpr float most_across = 1 << 22;
    const float across = std::min(most_across, std::max(size.x, size.z) / grid.tile_width() + 1);
    find_tiles(geometry, grid, {}, static_cast<int>(std::bit_ceil(static_cast<unsigned>(across))), places);
    return places;
}

// Detour wants 10 bits of each reference for telling a tile from one that it replaced, and reports their lack only when
// all else is done. No tile is ever replaced here, so one bit will do, if references prove to work.
bool init_for_good(dtNavMesh& mesh, const dtNavMeshParams& layout) {
    const dtStatus status = mesh.init(&layout);
    if (dtStatusSucceed(status)) return true;
    const auto tile = static_cast<unsigned>(layout.maxTiles - 1);
    const auto polygon = static_cast<unsigned>(layout.maxPolys - 1);
    const dtPolyRef last = mesh.encodePolyId(1, tile, polygon);
    return dtStatusDetail(status, DT_INVALID_PARAM) && mesh.getMaxTiles() == layout.maxTiles &&
           mesh.decodePolyIdSalt(last) == 1 && mesh.decodePolyIdTile(last) == tile &&
           mesh.decodePolyIdPoly(last) == polygon;
}

}  // namespace

BakeGrid nav::grid_for(const TriangleMesh& geometry, const CapsuleShape& body, float least_cell) {
    // With cells this fine, a gap 0.4 m wider than the body is open at any angle. A whole number of them makes the
    // radius, so walls are kept at just that distance.
    constexpr float widest_cell = 0.125F;
    constexpr float most_radius_cells = 64;
    const float cells = std::min(most_radius_cells, std::ceil(body.radius / widest_cell));
    const Vec3 origin = geometry.bounds().empty() ? Vec3{} : geometry.bounds().min;
    return {body, origin, std::max(least_cell, body.radius / cells)};
}

Result<std::shared_ptr<const NavMesh>> NavMesh::bake(const TriangleMesh& geometry, const BakeGrid& grid,
                                                     Executor* executor, const Obstacles& obstacles) {
    if (obstacles.doors.size() > Obstacles::most_doors) {
        return Error{"there are more than the limit of " + std::to_string(Obstacles::most_doors) + " doors"};
    }
    const std::vector<TilePlace> places = tiles_of(geometry, grid);
    if (places.size() > most_tiles) {
        const double side = std::floor(std::sqrt(static_cast<double>(most_tiles)) * grid.tile_width());
        return Error{"the level is too large for navigation, which covers at most the area of a square " +
                     number_text(side) + " m wide for this body"};
    }
    std::vector<std::optional<Result<TileData>>> tiles(places.size());
    const bool whole = bake_each(executor, places.size(), [&](std::size_t i) {
        tiles[i].emplace(bake_tile(geometry, obstacles, grid, places[i].x, places[i].z));
    });
    if (!whole) return Error{"the bake was given up"};

    std::vector<TileData> walkable;
    for (auto& tile : tiles) {
        if (!*tile) return tile->error();
        if ((*tile)->bytes) walkable.push_back(std::move(**tile));
    }
    return assemble(grid, std::move(walkable));
}

Result<std::shared_ptr<const NavMesh>> NavMesh::assemble(const BakeGrid& grid, std::vector<TileData> tiles) {
    constexpr std::uint64_t most_references = 1U << 31U;
    dtNavMeshParams layout{{0, 0, 0}, grid.tile_width(), grid.tile_width(), static_cast<int>(tiles.size()), 1};
    for (const TileData& tile : tiles) layout.maxPolys = std::max(layout.maxPolys, tile.polygons);
    layout.maxTiles = std::max(layout.maxTiles, 2);
    const auto mesh = std::make_shared<NavMesh>(grid);
    const auto room_for = [](int count) { return std::bit_ceil(static_cast<std::uint64_t>(count)); };
    if (room_for(layout.maxTiles) * room_for(layout.maxPolys) > most_references ||
        !init_for_good(mesh->detour_, layout)) {
        return Error{"the level is too large and intricate for navigation: it has " + std::to_string(layout.maxTiles) +
                     " tiles of up to " + std::to_string(layout.maxPolys) + " polygons"};
    }
    for (TileData& data : tiles) {
        if (dtStatusFailed(mesh->detour_.addTile(data.bytes.get(), data.size, DT_TILE_FREE_DATA, 0, nullptr))) {
            return Error{"a navigation tile could not be added to its mesh"};
        }
        static_cast<void>(data.bytes.release());  // the mesh owns it now
    }
    mesh->graph_ = PolygonGraph(mesh->detour_);
    return std::shared_ptr<const NavMesh>(mesh);
}

Result<std::shared_ptr<const Navigation>> bake_navigation(const TriangleMesh& geometry, const CapsuleShape& body,
                                                          Executor* executor, const Obstacles& obstacles) {
    const BakeCache cache(executor, "mesh", [&](BakeKey& key) {
        key.add(geometry.faces()).add(body).add(obstacles.hazards).add(obstacles.waters).add(obstacles.water_toll);
        for (const TriangleMesh& door : obstacles.doors) key.add(door.faces());
    });
    if (const std::optional<std::vector<std::byte>> kept = cache.find()) {
        if (Result<std::shared_ptr<const Navigation>> restored = restore_navigation(*kept)) return restored;
    }
    const Result<std::shared_ptr<const NavMesh>> mesh =
        NavMesh::bake(geometry, grid_for(geometry, body), executor, obstacles);
    if (!mesh) return mesh.error();
    if (cache.keeps()) cache.keep((*mesh)->stored());
    return std::shared_ptr<const Navigation>(*mesh);
}

}  // namespace lunge
