#pragma once

#include <Recast.h>

#include "nav/tile_baker.hpp"

namespace lunge::inline nav {

/// The hazards, doors and water that touch one tile, and their marks on its cells.
class TileMarks {
public:
    /// Each needs one of Recast's area ids.
    static constexpr std::size_t most_doors = RC_WALKABLE_AREA - 1;

    TileMarks(const Obstacles& obstacles, const BakeGrid& grid, const Bounds& column);

    [[nodiscard]] bool empty() const { return hazards_.empty() && doors_.empty() && waters_.empty(); }
    [[nodiscard]] bool is_all_hazard(const Bounds& ground) const;
    [[nodiscard]] bool is_near_a_hazard(Vec3 feet) const;
    [[nodiscard]] bool has_too_many_doors() const { return doors_.size() > most_doors; }

    /// Before the walkable area is shrunk by the body's radius.
    void cut_out_hazards(rcCompactHeightfield& open) const;

    /// After that, so that polygons end where swimming begins.
    void mark_water(rcCompactHeightfield& open) const;

    /// And then: where a closed door leaves no room for the body.
    void mark_doors(rcCompactHeightfield& open) const;

    [[nodiscard]] std::optional<std::uint32_t> door_of(unsigned char area) const;
    [[nodiscard]] float toll_of(unsigned char area) const;

private:
    [[nodiscard]] std::size_t water_area() const { return doors_.size() + 1; }

    const Obstacles& obstacles_;
    const BakeGrid& grid_;
    std::vector<Bounds> hazards_;  ///< Where feet may not be, about the grid's origin.
    std::vector<Bounds> waters_;
    std::vector<std::uint32_t> doors_;
};

}  // namespace lunge::inline nav
