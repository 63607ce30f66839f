#include "io/tilemap/map_solids.hpp"

#include <algorithm>

#include "io/triangulate.hpp"
#include "lunge/collide/shapes.hpp"

namespace lunge::inline io {
namespace {

// Joins boxes along one axis that are the same along the other.
void join_along(std::vector<Bounds>& boxes, float Vec3::*along, float Vec3::*other) {
    constexpr float touching = 1e-4F;
    const auto lane = [&](const Bounds& box) { return std::pair(box.min.*other, box.max.*other); };
    std::ranges::sort(boxes, {},
                      [&](const Bounds& box) { return std::tuple(lane(box), box.min.*along, box.max.*along); });
    std::vector<Bounds> joined;
    for (const Bounds& box : boxes) {
        if (!joined.empty() && lane(joined.back()) == lane(box) &&
            box.min.*along <= joined.back().max.*along + touching) {
            joined.back().include(box);
        } else {
            joined.push_back(box);
        }
    }
    boxes = std::move(joined);
}

double twice_the_area(const std::vector<Vec2>& points) {
    double area = 0;
    for (std::size_t index = 2; index < points.size(); ++index) {
        const Vec2 a = points[index - 1] - points[0];
        const Vec2 b = points[index] - points[0];
        area += double{a.x} * b.y - double{a.y} * b.x;
    }
    return area;
}

// A strip under a line, which is all that can be seen of it from the side.
void add_strip(std::span<const Vec2> points, std::vector<Triangle>& triangles) {
    constexpr float thickness = 0.14F;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec3 from{points[index - 1].x, points[index - 1].y, half_depth_in_2d};
        const Vec3 to{points[index].x, points[index].y, half_depth_in_2d};
        const Vec3 back = cross({0, 0, 1}, normalized(to - from)) * thickness;
        if (from == to) continue;
        triangles.push_back({from, to, to + back});
        triangles.push_back({from, to + back, from + back});
    }
}

}  // namespace

Bounds bounds_of(const Outline& outline) {
    Bounds bounds;
    for (const Vec2 point : outline.points) bounds.include(Vec3{point.x, point.y, 0});
    return bounds.grown({0, 0, half_depth_in_2d});
}

bool is_upright_box(const Outline& outline) {
    const std::vector<Vec2>& points = outline.points;
    if (!outline.closed || points.size() != 4 || twice_the_area(points) == 0) return false;
    for (std::size_t index = 0; index < points.size(); ++index) {
        const Vec2 edge = points[(index + 1) % points.size()] - points[index];
        if (edge.x != 0 && edge.y != 0) return false;
    }
    return true;
}

std::vector<Bounds> joined_boxes(std::vector<Bounds> boxes) {
    join_along(boxes, &Vec3::x, &Vec3::y);
    join_along(boxes, &Vec3::y, &Vec3::x);
    return boxes;
}

std::vector<Bounds> joined_columns(std::vector<Bounds> boxes) {
    join_along(boxes, &Vec3::y, &Vec3::x);
    join_along(boxes, &Vec3::x, &Vec3::y);
    return boxes;
}

std::vector<Triangle> triangles_of(Outline outline) {
    std::vector<Vec2>& points = outline.points;
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() > 3 && points.front() == points.back()) {
        points.pop_back();
        outline.closed = true;
    }
    const double area = twice_the_area(points);
    const bool is_solid = outline.closed && area != 0;
    if (is_solid ? area < 0 : points.front().x < points.back().x) std::ranges::reverse(points);
    std::vector<Triangle> triangles;
    if (is_solid) {
        std::vector<Vec3> front;
        front.reserve(points.size());
        for (const Vec2 point : points) front.push_back({point.x, point.y, half_depth_in_2d});
        std::vector<std::size_t> order;
        triangulate(front, order);
        for (std::size_t at = 0; at < order.size(); at += 3)
            triangles.push_back({front[order[at]], front[order[at + 1]], front[order[at + 2]]});
        points.push_back(points.front());
    } else {
        add_strip(points, triangles);
    }
    std::ranges::copy(line_triangles(points), std::back_inserter(triangles));
    return triangles;
}

}  // namespace lunge::inline io
