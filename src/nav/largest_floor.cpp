#include <DetourNavMeshQuery.h>

#include <set>

#include "lunge/nav/bake.hpp"
#include "nav/nav_mesh.hpp"

namespace lunge {
namespace {

struct Patch {
    dtPolyRef polygon = 0;
    Vec3 center;
    float area = 0;
};

// Polygons that can be walked between.
struct Floor {
    std::vector<Patch> patches;
    double area = 0;
    Bounds bounds;  // of the patches' middles
};

Patch patch_of(dtPolyRef reference, const dtMeshTile& tile, const dtPoly& polygon) {
    const auto corner = [&](unsigned index) {
        const float* point = tile.verts + std::size_t{3} * polygon.verts[index];
        return Vec3{point[0], point[1], point[2]};
    };
    Patch patch{reference, {}, 0};
    for (unsigned i = 0; i < polygon.vertCount; ++i) {
        patch.center += corner(i) / static_cast<float>(polygon.vertCount);
        if (i >= 2) patch.area += std::abs(cross(corner(i - 1) - corner(0), corner(i) - corner(0)).y) / 2;
    }
    return patch;
}

Floor flood(const dtNavMesh& mesh, dtPolyRef first, std::set<dtPolyRef>& seen) {
    Floor floor;
    for (std::vector<dtPolyRef> waiting{first}; !waiting.empty();) {
        const dtPolyRef reference = waiting.back();
        waiting.pop_back();
        if (!seen.insert(reference).second) continue;
        const dtMeshTile* tile = nullptr;
        const dtPoly* polygon = nullptr;
        mesh.getTileAndPolyByRefUnsafe(reference, &tile, &polygon);
        floor.area += floor.patches.emplace_back(patch_of(reference, *tile, *polygon)).area;
        floor.bounds.include(floor.patches.back().center);
        for (unsigned link = polygon->firstLink; link != DT_NULL_LINK; link = tile->links[link].next) {
            waiting.push_back(tile->links[link].ref);
        }
    }
    return floor;
}

// The roof of a closed building is a little larger than its floor.
bool is_roof_over(const Floor& roof, const Floor& floor, float top, const CapsuleShape& body) {
    const Bounds under = Bounds{roof.bounds.min - up(Bounds::infinity), roof.bounds.max};
    const float margin = static_cast<float>(std::sqrt(roof.area)) / 2;
    const float rise = roof.bounds.min.y - floor.bounds.min.y;
    return floor.area > roof.area / 2 && rise > body.height && top - roof.bounds.max.y < rise / 2 &&
           under.grown({margin, 0, margin}).contains(floor.bounds.center());
}

Floor largest_floor(const dtNavMesh& mesh, float top, const CapsuleShape& body) {
    std::set<dtPolyRef> seen;
    Floor largest;
    Floor second;
    for (int index = 0; index < mesh.getMaxTiles(); ++index) {
        const dtMeshTile* tile = mesh.getTile(index);
        for (int polygon = 0; tile->header != nullptr && polygon < tile->header->polyCount; ++polygon) {
            Floor floor = flood(mesh, mesh.getPolyRefBase(tile) | static_cast<dtPolyRef>(polygon), seen);
            if (floor.area > largest.area) std::swap(largest, floor);
            if (floor.area > second.area) second = std::move(floor);
        }
    }
    return is_roof_over(largest, second, top, body) ? second : largest;
}

// Room to look around counts most, and then being near the middle of the floor.
Vec3 open_place(const dtNavMesh& mesh, const Floor& floor) {
    constexpr float ample_room = 4;
    constexpr float room_per_metre_from_middle = 0.02F;
    constexpr int most_search_nodes = 256;
    Vec3 middle;
    for (const Patch& patch : floor.patches) middle += patch.center * static_cast<float>(patch.area / floor.area);

    dtNavMeshQuery query;
    const dtQueryFilter filter;
    Vec3 best = floor.patches.front().center;
    if (dtStatusFailed(query.init(&mesh, most_search_nodes))) return best;
    float best_score = -Bounds::infinity;
    for (const Patch& patch : floor.patches) {
        float room = 0;
        Vec3 wall;
        Vec3 normal;
        query.findDistanceToWall(patch.polygon, &patch.center.x, ample_room, &filter, &room, &wall.x, &normal.x);
        const float score = room - distance(patch.center, middle) * room_per_metre_from_middle;
        if (score <= best_score) continue;
        best_score = score;
        best = patch.center;
        query.getPolyHeight(patch.polygon, &patch.center.x, &best.y);
    }
    return best;
}

}  // namespace

std::optional<Vec3> find_largest_floor(const TriangleMesh& geometry, const CapsuleShape& body, Executor* executor) {
    if (geometry.bounds().empty()) return std::nullopt;
    // One place is all that is wanted, so a wide level can be surveyed coarsely.
    constexpr float most_cells_across = 1000;
    const Vec3 size = geometry.bounds().size();
    BakeGrid grid = grid_for(geometry, body, std::max(size.x, size.z) / most_cells_across);
    // The top of a ceiling can be walked too, but its winding says that it was not meant to be. Some files wind
    // their floors downward, and then any face will do.
    for (const bool upward_only : {true, false}) {
        grid.upward_only = upward_only;
        const Result<std::shared_ptr<const NavMesh>> mesh = NavMesh::bake(geometry, grid, executor);
        if (!mesh) continue;
        const Floor floor = largest_floor((*mesh)->detour(), size.y, body);
        if (floor.patches.empty()) continue;
        const Vec3 place = open_place((*mesh)->detour(), floor) + grid.origin;
        const float error = std::max(body.height / 2, grid.cell);
        const std::optional<RayHit> ground = geometry.raycast(place + up(error), place - up(2 * error));
        return ground ? ground->point : place;
    }
    return std::nullopt;
}

}  // namespace lunge
