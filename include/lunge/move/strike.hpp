#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// What a hook or a marker met: a surface, or a body.
struct Strike {
    RayHit hit;
    ActorId actor{};
};

/// The nearer of a surface between two points and a body that this actor can hurt. Bodies are where they now are.
inline std::optional<Strike> first_strike(const Self& self, Vec3 from, Vec3 to, const std::optional<RayHit>& surface) {
    std::optional<Strike> first;
    if (surface) first = {*surface};
    for (const Presence* other : self.find_targets(self.team(), Bounds{from, from}.include(to))) {
        if (other->id == self.actor().id) continue;
        Presence still = *other;
        still.moved = {};
        const std::optional<float> fraction = still.hit_fraction(from, to);
        if (!fraction || *fraction > (first ? first->hit.fraction : 1)) continue;
        const Vec3 point = from + (to - from) * *fraction;
        first = {{*fraction, point, normalized(point - other->axis_near(point), up())}, other->id};
    }
    return first;
}

}  // namespace lunge
