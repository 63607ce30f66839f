#pragma once

#include "lunge/collide/box_tree.hpp"
#include "lunge/sim/rules.hpp"

namespace lunge::inline ai {

/// A level's fixed water, as one kind swims in it. To a swimmer, the depth at which it floats is one more floor, which
/// is baked into its mesh with the rest. For a kind that does not swim, there is none.
class Pools {
public:
    Pools(const Rules& rules, const Kind& kind);

    [[nodiscard]] bool empty() const { return floors_.empty(); }

    /// Level rectangles, at the height of a floating body's feet.
    [[nodiscard]] const std::vector<Bounds>& floors() const { return floors_; }
    [[nodiscard]] std::vector<Triangle> triangles() const;

    /// How far those are under the surface.
    [[nodiscard]] float depth() const { return depth_; }
    /// What a metre of swimming costs, in metres of walking.
    [[nodiscard]] float toll() const { return toll_; }

    /// The height at which a body would float, if it is in the water there.
    [[nodiscard]] std::optional<float> floating_height(Vec3 feet) const;
    [[nodiscard]] bool is_afloat(Vec3 feet) const;
    [[nodiscard]] bool is_under(Vec3 feet) const;
    /// Whether it is deep enough in to climb out as a swimmer does.
    [[nodiscard]] bool is_wading(Vec3 feet) const { return surface_over(feet + up(wading_depth_)).has_value(); }

private:
    [[nodiscard]] std::optional<float> surface_over(Vec3 point) const;

    std::vector<Bounds> zones_;
    BoxTree tree_;
    std::vector<Bounds> floors_;
    float depth_ = 0;
    float wading_depth_ = 0;
    float toll_ = 1;
};

}  // namespace lunge::inline ai
