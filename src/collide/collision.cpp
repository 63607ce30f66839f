#include "collide/ray.hpp"
#include "lunge/core/angle.hpp"

namespace lunge {

std::optional<RayHit> Face::raycast(Vec3 from, Vec3 to) const {
    const std::optional<float> fraction = ray_fraction(from, to, triangle);
    if (!fraction) return std::nullopt;
    return hit_on(*this, from, to, *fraction);
}

float Collision::turn(ColliderId collider, Vec3 point) const {
    constexpr Vec3 arm{0, 0, -1};
    const Vec3 swing = motion(collider, point + arm) - motion(collider, point);
    return swing == Vec3{} ? 0 : yaw_of(arm + swing);
}

}  // namespace lunge
