#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// A stretch of water along one upright line, through any number of zones that touch.
struct Water {
    float bottom = 0;
    float surface = 0;
    Vec3 flow{};  ///< The velocity of the zone at its surface.
};

/// The water nearest to `point` on the upright line through it, if any is within `reach`. It is where it was as the
/// tick began, which is the moment that the body is at during the abilities.
std::optional<Water> find_water(const Self& self, Vec3 point, float reach);

}  // namespace lunge
