#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// What is left of a short climb up and over a brink, as out of water or off a ladder. All is in metres.
struct Mantle {
    Vec3 way{};  ///< A level unit vector.
    float rise = 0;
    float across = 0;
    float drop = 0;

    [[nodiscard]] constexpr bool running() const { return rise > 0 || across > 0 || drop > 0; }
    [[nodiscard]] bool is_valid() const;

    /// Moves the body for one tick. Returns false, having done nothing, when it is over or something is in the way.
    bool advance(Self& self, float speed);
};

struct MantleSearch {
    Vec3 way;
    float reach = 0;   ///< How far past the wall the top may begin.
    float lowest = 0;  ///< The heights over the feet between which it must be.
    float highest = 0;
};

struct MantlePlan {
    Mantle path;
    float height = 0;  ///< Of the top, over the feet.
    ColliderId collider = fixed_collider;

    /// Takes a grip on the top, which the state must let go of as it exits.
    [[nodiscard]] Mantle begin(Self& self) const;
};

/// The nearest ground that way to stand on, if the body has room all the way there.
std::optional<MantlePlan> plan_mantle(const Self& self, const MantleSearch& search);

}  // namespace lunge
