#include "nav/flat_tile.hpp"

#include <algorithm>
#include <map>

#include "collide/ray.hpp"

namespace lunge {
namespace {

using Polygon = std::vector<Precise>;

// The part of the polygon where sign * (coordinate - limit) is not negative.
Polygon clipped(const Polygon& polygon, double Precise::*axis, double limit, double sign) {
    Polygon kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Precise& a = polygon[i];
        const Precise& b = polygon[(i + 1) % polygon.size()];
        const double inside_a = sign * (a.*axis - limit);
        const double inside_b = sign * (b.*axis - limit);
        if (inside_a >= 0) kept.push_back(a);
        if (inside_a * inside_b < 0) {
            const double t = inside_a / (inside_a - inside_b);
            kept.push_back({a.x + (b.x - a.x) * t, a.y, a.z + (b.z - a.z) * t});
        }
    }
    return kept;
}

double area_inside(const Triangle& triangle, const Bounds& column) {
    Polygon polygon{precise(triangle.a), precise(triangle.b), precise(triangle.c)};
    polygon = clipped(clipped(polygon, &Precise::x, column.min.x, 1), &Precise::x, column.max.x, -1);
    polygon = clipped(clipped(polygon, &Precise::z, column.min.z, 1), &Precise::z, column.max.z, -1);
    double area = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        area += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]).y;
    }
    return std::abs(area) / 2;
}

// Overlapping triangles could add up to the right area and still leave a corner bare.
bool corners_covered(std::span<const Face> faces, const Bounds& column, float height) {
    for (const float x : {column.min.x, column.max.x}) {
        for (const float z : {column.min.z, column.max.z}) {
            const auto covers = [&](const Face& face) {
                return face.triangle.a.y == height &&
                       ray_fraction({x, height + 1, z}, {x, height - 1, z}, face.triangle);
            };
            if (std::ranges::none_of(faces, covers)) return false;
        }
    }
    return true;
}

}  // namespace

std::optional<std::vector<float>> covering_sheets(std::span<const Face> faces, const Bounds& column) {
    std::map<float, double> areas;
    for (const Face& face : faces) {
        const Triangle& triangle = face.triangle;
        if (triangle.a.y != triangle.b.y || triangle.a.y != triangle.c.y) return std::nullopt;
        areas[triangle.a.y] += area_inside(triangle, column);
    }
    constexpr double pinhole = 0.01;  // square metres
    const Precise size = precise(column.max) - precise(column.min);
    std::vector<float> heights;
    for (const auto& [height, area] : areas) {
        if (std::abs(area - size.x * size.z) > pinhole || !corners_covered(faces, column, height)) return std::nullopt;
        heights.push_back(height);
    }
    return heights;
}

}  // namespace lunge
