#include "lunge/sim/actor.hpp"

namespace lunge {
namespace {

// The first fraction of `ray` at which a point that starts at `offset` is within `radius` of the origin.
std::optional<float> entry_fraction(Vec3 offset, Vec3 ray, float radius) {
    if (length_squared(offset) <= radius * radius) return 0.0F;
    const float ray_squared = length_squared(ray);
    if (ray_squared == 0) return std::nullopt;
    // By way of the nearest point, which stays exact for a long ray and a small body.
    const float nearest = -dot(offset, ray) / ray_squared;
    const float inside = radius * radius - length_squared(offset + ray * nearest);
    if (nearest < 0 || inside < 0) return std::nullopt;
    return nearest - std::sqrt(inside / ray_squared);
}

}  // namespace

float Presence::gap_to(const Presence& other) const {
    const Vec3 theirs = other.axis_near(position + up(height / 2));
    return distance(axis_near(theirs), theirs) - radius - other.radius;
}

// Swept as the body sees it, so that one that crosses the line of fire within a tick is hit as well.
std::optional<float> Presence::hit_fraction(Vec3 from, Vec3 to) const {
    const Vec3 start = from + moved - (position + up(radius));
    const Vec3 ray = to - from - moved;
    const float axis = height - 2 * radius;
    const std::optional<float> side = entry_fraction(flat(start), flat(ray), radius);
    if (!side) return std::nullopt;
    const float level = start.y + ray.y * *side;
    if (level >= 0 && level <= axis) return side;
    return entry_fraction(level < 0 ? start : start - up(axis), ray, radius);
}

}  // namespace lunge
