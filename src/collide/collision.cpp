#include "collide/ray.hpp"

namespace lunge {

std::optional<RayHit> Face::raycast(Vec3 from, Vec3 to) const {
    const std::optional<float> fraction = ray_fraction(from, to, triangle);
    if (!fraction) return std::nullopt;
    return hit_on(*this, from, to, *fraction);
}

}  // namespace lunge
