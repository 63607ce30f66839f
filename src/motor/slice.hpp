#pragma once

#include <vector>

#include "lunge/motor/motor.hpp"

namespace lunge::inline motor {

/// A point or direction in the plane of a 2D world.
struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point p, double by) { return {p.x * by, p.y * by}; }
    friend constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

    static constexpr Point of(Vec3 v) { return {v.x, v.y}; }
    [[nodiscard]] constexpr Vec3 in_space() const { return {static_cast<float>(x), static_cast<float>(y), 0}; }
    [[nodiscard]] double size() const { return std::sqrt(x * x + y * y); }
};

/// Where a face crosses the plane.
struct Segment {
    Point from;
    Point to;
    Point normal;  ///< On the face's front.
    ColliderId collider = fixed_collider;
    SurfaceId surface = 0;
    bool one_way = false;

    [[nodiscard]] const Point& upper_end() const { return from.y > to.y ? from : to; }
};

/// A box's meeting with a segment.
struct Touch {
    double amount = 0;  ///< Of a sweep, the share that is free. Of an overlap, its depth.
    Point normal;       ///< Toward the box. It lies along an axis where the box meets the segment's end.
    const Segment* segment = nullptr;
};

/// The segments round one box, and exact queries on them. Places are those of its feet, from a nearby origin.
///
/// A box meets a segment only if it would go deeper into it than `skin`, and it then stops where the two touch. So it
/// slides along a row of tiles with no snag at their seams.
class Slice {
public:
    static constexpr double skin = 5e-4;

    /// Which segments a query heeds.
    struct Filter {
        std::optional<ColliderId> only{};
        std::optional<ColliderId> except{};
    };

    /// Gathers all that the box can meet with its feet within `region` of `origin`.
    void reset(const Collision& collision, const CapsuleShape& shape, Vec3 origin, const Bounds& region);

    /// Leaves out a collider's segments. Returns whether the box overlapped any.
    bool pass_through(ColliderId collider, Point feet);

    /// Segments that the box already overlaps do not stop it.
    [[nodiscard]] std::optional<Touch> sweep(Point feet, Point move, const Filter& filter) const;
    [[nodiscard]] std::optional<Touch> sweep(Point feet, Point move) const { return sweep(feet, move, Filter{}); }

    /// Of those that are not one-way.
    [[nodiscard]] std::optional<Touch> deepest_overlap(Point feet) const;

    /// Whether a line between two points meets a segment that is not one-way. With `floors`, only a walkable one.
    [[nodiscard]] bool blocks(Point from, Point to, bool floors = false) const;

    [[nodiscard]] bool is_walkable(Point normal) const { return normal.y >= walkable_y_; }
    [[nodiscard]] std::span<const Segment> segments() const { return segments_; }
    [[nodiscard]] const CapsuleShape& shape() const { return shape_; }

private:
    [[nodiscard]] std::optional<Touch> sweep_one(const Segment& segment, Point feet, Point move) const;
    [[nodiscard]] std::optional<Touch> overlap_one(const Segment& segment, Point feet) const;

    CapsuleShape shape_;
    double walkable_y_ = 0;
    std::vector<Face> faces_;
    std::vector<Segment> segments_;
};

}  // namespace lunge::inline motor
