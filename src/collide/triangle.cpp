#include "lunge/collide/triangle.hpp"

#include "collide/precise.hpp"

namespace lunge {

Vec3 Triangle::normal() const {
    constexpr double least_area = 1e-12;
    const Precise area = cross(precise(b) - precise(a), precise(c) - precise(a));
    const double size = std::sqrt(dot(area, area));
    if (!std::isfinite(size) || size < least_area) return {};
    return {static_cast<float>(area.x / size), static_cast<float>(area.y / size), static_cast<float>(area.z / size)};
}

}  // namespace lunge
