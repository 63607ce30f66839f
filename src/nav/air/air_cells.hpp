#pragma once

#include "nav/air/air_solids.hpp"

namespace lunge::inline nav {

/// An edge at which a surface ends, or turns sharply. In 2D it is a point.
struct Rim {
    Vec3 from;
    Vec3 to;
    Vec3 outward;  ///< In the plane of its piece, and away from that.
    Vec3 normal;   ///< Of its piece.

    [[nodiscard]] Bounds bounds() const { return Bounds{from, from}.include(to); }
};

std::vector<Rim> rims_of(const AirSolids& solids);

/// A leaf of an octree, or in 2D of a quadtree.
struct AirCell {
    Bounds bounds;   ///< As far as it is in the region.
    float size = 0;  ///< Before that cut.
};

/// Cuts the region into cells, which are small only along rims, and where surfaces meet at an angle.
Result<std::vector<AirCell>> cut_into_cells(const AirSolids& solids, std::span<const Rim> rims);

}  // namespace lunge::inline nav
