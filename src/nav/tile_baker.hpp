#pragma once

#include <DetourAlloc.h>

#include <memory>

#include "lunge/nav/bake.hpp"

namespace lunge::inline nav {

/// How a level is cut into cells and tiles. Baking works about `origin`, where floats are fine.
struct BakeGrid {
    static constexpr int tile_cells = 256;

    CapsuleShape body;
    Vec3 origin;
    float cell = 0;  ///< A cell's width, in metres.
    /// Whether a level face must also be wound to look up in order to be a floor.
    bool upward_only = false;

    [[nodiscard]] float tile_width() const { return cell * tile_cells; }
    [[nodiscard]] int radius_cells() const { return static_cast<int>(std::ceil(body.radius / cell - 1e-3F)); }
    /// A tile is baked with this much of its neighbours, so that their edges agree.
    [[nodiscard]] int border_cells() const { return radius_cells() + 8; }

    /// The square of `count` by `count` tiles from tile (x, z), with its border, about `origin`.
    [[nodiscard]] Bounds column(int x, int z, int count = 1) const;
};

/// One tile in Detour's own format. It has no bytes when nothing in it is walkable.
struct TileData {
    std::unique_ptr<unsigned char, decltype(&dtFree)> bytes{nullptr, dtFree};
    int size = 0;
    int polygons = 0;
};

Result<TileData> bake_tile(const TriangleMesh& geometry, const Obstacles& obstacles, const BakeGrid& grid, int x,
                           int z);

}  // namespace lunge::inline nav
