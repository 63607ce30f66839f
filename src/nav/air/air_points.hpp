#pragma once

#include "nav/air/air_cells.hpp"

namespace lunge::inline nav {

/// Chooses the points of an airspace, a cell at a time. It holds working memory for one thread.
class AirSurveyor {
public:
    AirSurveyor(const AirSolids& solids, const Collision& ground, std::span<const Rim> rims, const BoxTree& rim_tree)
        : solids_(solids), body_(solids.body()), ground_(ground), rims_(rims), rim_tree_(rim_tree) {}

    /// Appends a point for each part of the cell's open space that cannot be seen from another. Before those come three
    /// for each narrow opening whose rim is in the cell: one in its middle, and one squarely to each side. Those may
    /// lie outside the cell.
    void survey(const AirCell& cell, std::vector<Vec3>& points);

private:
    struct Opening {
        Vec3 middle;
        Vec3 normal;
    };

    void add_openings(const Bounds& cell, const Rim& rim, std::vector<Vec3>& points);
    void add_opening(Vec3 on_rim, const Rim& rim, std::vector<Vec3>& points);
    [[nodiscard]] std::optional<Vec3> fit_beside(Vec3 on_rim, const Rim& rim) const;
    [[nodiscard]] Vec3 centred(Vec3 middle, Vec3 axis) const;
    [[nodiscard]] std::optional<AirHit> probe(Vec3 from, Vec3 move) const;

    void add_rooms(const AirCell& cell, std::vector<Vec3>& points);
    void offer(Vec3 seed, const Bounds& cell, std::vector<Vec3>& points, std::size_t first) const;

    const AirSolids& solids_;
    AirBody body_;
    const Collision& ground_;
    std::span<const Rim> rims_;
    const BoxTree& rim_tree_;
    std::vector<std::uint32_t> indices_;
    std::vector<Face> pieces_;
    std::vector<Opening> tried_;
    std::vector<Opening> openings_;
    std::vector<Face> planes_;
};

}  // namespace lunge::inline nav
