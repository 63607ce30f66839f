#pragma once

#include <DetourNavMesh.h>

#include "lunge/core/executor.hpp"
#include "lunge/nav/terrain.hpp"
#include "nav/polygon_graph.hpp"
#include "nav/tile_baker.hpp"

namespace lunge::inline nav {

/// A tiled Detour mesh. Its coordinates are about `grid().origin`.
class NavMesh final : public Terrain {
public:
    static constexpr std::size_t most_tiles = 16384;

    static Result<std::shared_ptr<const NavMesh>> bake(const TriangleMesh& geometry, const BakeGrid& grid,
                                                       Executor* executor, const Obstacles& obstacles = {});

    /// Joins tiles that have bytes.
    static Result<std::shared_ptr<const NavMesh>> assemble(const BakeGrid& grid, std::vector<TileData> tiles);

    struct Place {
        dtPolyRef polygon = 0;
        Vec3 point;
    };

    explicit NavMesh(const BakeGrid& grid) : grid_(grid) {}

    using Navigation::make_pathfinder;
    [[nodiscard]] std::unique_ptr<Pathfinder> make_pathfinder(std::span<const Link> links) const override;
    [[nodiscard]] std::vector<Brink> brinks(float spacing) const override;
    [[nodiscard]] std::vector<Floor> floors_along(const Sweep& sweep) const override;
    [[nodiscard]] std::vector<std::byte> stored() const override;

    /// The place within half a step over or under a point, if there is one. It is far quicker than Detour's search.
    [[nodiscard]] std::optional<Place> floor_under(Vec3 point) const;

    [[nodiscard]] const dtNavMesh& detour() const { return detour_; }
    [[nodiscard]] const BakeGrid& grid() const { return grid_; }
    [[nodiscard]] const PolygonGraph& graph() const { return graph_; }

private:
    BakeGrid grid_;
    dtNavMesh detour_;
    PolygonGraph graph_;
};

/// The grid that suits a body, with cells no finer than `least_cell`.
BakeGrid grid_for(const TriangleMesh& geometry, const CapsuleShape& body, float least_cell = 0);

}  // namespace lunge::inline nav
