#include "motor/walls.hpp"

#include <algorithm>
#include <span>

namespace lunge::inline motor {
namespace {

// Allows the level moves m with dot(normal, m) >= least.
struct Limit {
    Vec3 normal;
    float least = 0;
};

// The best level move lies on one limit, or on two, or is the wish itself.
std::optional<Vec3> nearest_allowed(Vec3 wish, std::span<const Limit> limits, float rounding) {
    constexpr float parallel = 1e-4F;
    std::optional<Vec3> best;
    const auto consider = [&](Vec3 move) {
        const auto allows = [&](const Limit& limit) { return dot(limit.normal, move) >= limit.least - rounding; };
        if (std::ranges::all_of(limits, allows) &&
            (!best || length_squared(move - wish) < length_squared(*best - wish))) {
            best = move;
        }
    };
    consider(wish);
    if (best) return best;
    for (std::size_t i = 0; i < limits.size(); ++i) {
        const Limit& a = limits[i];
        consider(wish + a.normal * (a.least - dot(a.normal, wish)));
        for (const Limit& b : limits.first(i)) {
            const float determinant = a.normal.x * b.normal.z - a.normal.z * b.normal.x;
            if (std::abs(determinant) < parallel) continue;
            consider(Vec3{a.least * b.normal.z - b.least * a.normal.z, 0, b.least * a.normal.x - a.least * b.normal.x} /
                     determinant);
        }
    }
    return best;
}

}  // namespace

void Walls::add(Vec3 normal) {
    if (count_ == normals_.size()) {
        std::shift_left(normals_.begin(), normals_.end(), 1);
        --count_;
    }
    normals_[count_++] = normal;
}

std::optional<Vec3> Walls::slide(Vec3 wish, Vec3 ground) const {
    constexpr float no_direction = 1e-6F;
    const Vec3 rise_per_metre = flat(ground) / -ground.y;
    if (count_ == 0) return flat(wish) + up(wish.y + dot(rise_per_metre, flat(wish)));
    std::array<Limit, std::tuple_size_v<decltype(normals_)>> limits;
    std::size_t count = 0;
    for (const Vec3 normal : std::span(normals_).first(count_)) {
        const Vec3 level = flat(normal) + rise_per_metre * normal.y;
        const float size = length(level);
        if (size > no_direction) limits[count++] = {level / size, -normal.y * wish.y / size};
    }
    // Less than a sweep takes for parallel, so that a slide does not meet the same wall again.
    const float rounding = 2e-6F * length(wish);
    const std::optional<Vec3> level = nearest_allowed(flat(wish), std::span(limits).first(count), rounding);
    if (!level) return std::nullopt;
    return *level + up(wish.y + dot(rise_per_metre, *level));
}

Vec3 Walls::floor_normal() const {
    if (count_ != 2) return up();
    const Vec3 crease = normalized(cross(normals_[0], normals_[1]));
    constexpr float too_steep = 0.5F;
    return std::abs(crease.y) > too_steep ? up() : normalized(up() - crease * crease.y);
}

}  // namespace lunge::inline motor
