#pragma once

#include "lunge/core/bounds.hpp"
#include "lunge/nav/navigation.hpp"

namespace lunge {

/// What links are looked for in. Every navigation that the library bakes or restores is one.
class Terrain : public Navigation {
public:
    /// In metres, between the floors that `floors_along` gives.
    static constexpr float stride = 0.25F;

    /// A place at the edge of where a body can walk: at a drop, a wall or a hazard.
    struct Brink {
        Vec3 point;
        Vec3 outward;     ///< Level, and of length 1.
        float width = 0;  ///< Of the stretch of edge that it stands for.
    };

    struct Floor {
        int strides = 0;
        float height = 0;
    };

    /// A level line, and how far over and under it to look.
    struct Sweep {
        Vec3 origin;
        Vec3 direction;
        float reach = 0;
        float below = 0;
        float above = 0;
    };

    /// About `spacing` metres apart.
    [[nodiscard]] virtual std::vector<Brink> brinks(float spacing) const = 0;

    /// Each walkable place at each stride after the first, in any order.
    [[nodiscard]] virtual std::vector<Floor> floors_along(const Sweep& sweep) const = 0;
};

/// In metres of walking. A link is taken only when it saves more than this.
inline constexpr float link_penalty = 2.5F;

inline float cost_of(const Link& link) {
    return distance(link.from, link.to) + link.delay + link_penalty;
}

/// Whether a barrier on the straight line between its ends is in its way. A platform may itself be that barrier, and a
/// pad throws far over one.
inline bool can_be_barred(const Link& link) {
    return link.type != Link::Type::ride && link.type != Link::Type::launch;
}

}  // namespace lunge
