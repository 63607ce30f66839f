#pragma once

#include "lunge/collide/triangle_mesh.hpp"

namespace lunge::inline io {

/// Fills modelled water or lava with boxes, since zones are boxes and a river is not.
class WaterShaper {
public:
    /// The solids must outlive it.
    explicit WaterShaper(std::span<const Triangle> solids) : solids_(solids) {}

    /// At least one. A closed mesh is filled, and a mere surface has water down to the floor under it.
    std::vector<Bounds> boxes_of(std::span<const Triangle> water);

    /// For a hazard: its `box`; or if it is turned or bent, and so covers little of that, strips of the same height.
    std::vector<Bounds> boxes_round(std::span<const Triangle> hazard, const Bounds& box);

private:
    struct Column {
        float top = -Bounds::infinity;
        float bottom = Bounds::infinity;
    };

    Column column_in(const Bounds& cell, const TriangleMesh& water);

    std::span<const Triangle> solids_;
    std::optional<TriangleMesh> floors_;
};

}  // namespace lunge::inline io
