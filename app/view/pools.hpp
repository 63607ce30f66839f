#pragma once

#include "draw/picture.hpp"
#include "lunge/collide/box_tree.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::app {

/// A level's water as it is shown. Zones that touch are one pool, with no seam or wall between them.
class Pools {
public:
    Pools() = default;
    Pools(const Rules& rules, const Appearance& appearance);

    /// Of the boxes that the water is made of.
    [[nodiscard]] std::size_t count() const;

    /// The height to which the water rises over a point, if the point is in it or no more than `reach` above it.
    [[nodiscard]] std::optional<float> surface_at(Vec3 point, double time, float reach = 0) const;

    /// With `has_art`, the level's own art shows its `drawn_zones`, which then only tint a view from within.
    void paint(Picture& picture, double time, bool has_art) const;

private:
    /// All the zones that move as one.
    struct Mass {
        Motion motion{};
        bool in_art = false;
        std::vector<Water> boxes{};
        std::vector<Bounds> surfaces{};
        BoxTree tree{};
        std::vector<Water> tints{};  ///< Cover `boxes`, and are few enough to be drawn if they can be.
    };

    static void fill(Mass& mass, const std::vector<Bounds>& boxes, const Rules& rules);
    [[nodiscard]] std::optional<float> top_in(const Bounds& region, double time) const;

    std::vector<Mass> masses_;
    bool is_2d_ = false;
};

}  // namespace lunge::app
