#pragma once

#include <optional>

#include "collide/precise.hpp"
#include "lunge/collide/collision.hpp"

namespace lunge::inline collide {

/// The fraction of the way from `from` to `to` at which the line meets the triangle, from either side.
/// Two triangles compute the same number for an edge that they share, so no ray slips between them.
inline std::optional<float> ray_fraction(Vec3 from, Vec3 to, const Triangle& triangle) {
    const Precise origin = precise(from);
    const Precise ray = precise(to) - origin;
    const Precise a = precise(triangle.a) - origin;
    const Precise b = precise(triangle.b) - origin;
    const Precise c = precise(triangle.c) - origin;
    const Precise across_bc = cross(b, c);
    const double weight_a = dot(ray, across_bc);
    const double weight_b = dot(ray, cross(c, a));
    const double weight_c = dot(ray, cross(a, b));
    const bool inside =
        (weight_a >= 0 && weight_b >= 0 && weight_c >= 0) || (weight_a <= 0 && weight_b <= 0 && weight_c <= 0);
    const double total = weight_a + weight_b + weight_c;
    if (!inside || total == 0) return std::nullopt;
    const double fraction = dot(a, across_bc) / total;
    if (fraction < 0 || fraction > 1) return std::nullopt;
    return static_cast<float>(fraction);
}

inline RayHit hit_on(const Face& face, Vec3 from, Vec3 to, float fraction) {
    const Vec3 ray = to - from;
    return {fraction, from + ray * fraction, dot(face.normal, ray) > 0 ? -face.normal : face.normal, face.collider,
            face.triangle.surface};
}

}  // namespace lunge::inline collide
