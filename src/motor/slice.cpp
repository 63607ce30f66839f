#include "motor/slice.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "lunge/core/angle.hpp"

namespace lunge::inline motor {
namespace {

// A corner on the plane counts as behind it, so two faces that share an edge there give it once.
std::optional<Segment> crossing_of(const Face& face, Vec3 origin) {
    const Triangle& triangle = face.triangle;
    std::array<Point, 2> ends;
    std::size_t count = 0;
    for (auto [front, back] : {std::pair{triangle.a, triangle.b}, {triangle.b, triangle.c}, {triangle.c, triangle.a}}) {
        if ((front.z > 0) == (back.z > 0)) continue;
        if (back.z > 0) std::swap(front, back);
        const double share = static_cast<double>(front.z) / (static_cast<double>(front.z) - back.z);
        ends[count++] = Point::of(front) - Point::of(origin) + (Point::of(back) - Point::of(front)) * share;
    }
    const Point along = ends[1] - ends[0];
    constexpr double shortest = 1e-7;
    if (count < 2 || along.size() < shortest) return std::nullopt;
    const Point normal{along.y / along.size(), -along.x / along.size()};
    return Segment{ends[0], ends[1], dot(normal, Point::of(face.normal)) < 0 ? normal * -1 : normal, face.collider,
                   triangle.surface};
}

// Along one axis: how far the box is from being clear of a segment on each side. Both are positive in an overlap.
struct Depths {
    Point axis;
    double forward = 0;
    double backward = 0;
};

std::array<Depths, 3> depths_of(const Segment& segment, const CapsuleShape& shape, Point feet) {
    const Point half{shape.radius, shape.height / 2.0};
    const Point center = feet + Point{0, half.y};
    std::array<Depths, 3> all{{{segment.normal}, {{0, 1}}, {{1, 0}}}};
    for (Depths& depths : all) {
        const double reach = std::abs(depths.axis.x) * half.x + std::abs(depths.axis.y) * half.y;
        const auto [low, high] =
            std::minmax({dot(segment.from - center, depths.axis), dot(segment.to - center, depths.axis)});
        depths.forward = high + reach;
        depths.backward = reach - low;
    }
    return all;
}

}  // namespace

void Slice::reset(const Collision& collision, const CapsuleShape& shape, Vec3 origin, const Bounds& region) {
    constexpr float margin = 0.01F;
    shape_ = shape;
    walkable_y_ = cos_degrees(shape.max_slope) - 1e-4;
    const Bounds box =
        Bounds{region.min, region.max + up(shape.height)}.moved(origin).grown({shape.radius + margin, margin, 0});
    faces_.clear();
    segments_.clear();
    collision.gather({{box.min.x, box.min.y, 0}, {box.max.x, box.max.y, 0}}, faces_);
    for (const Face& face : faces_) {
        std::optional<Segment> segment = crossing_of(face, origin);
        if (!segment) continue;
        segment->one_way = collision.is_one_way(segment->surface);
        if (!segment->one_way || is_walkable(segment->normal)) segments_.push_back(*segment);
    }
}

bool Slice::pass_through(ColliderId collider, Point feet) {
    const bool overlaps = std::ranges::any_of(
        segments_, [&](const Segment& segment) { return segment.collider == collider && overlap_one(segment, feet); });
    std::erase_if(segments_, [collider](const Segment& segment) { return segment.collider == collider; });
    return overlaps;
}

std::optional<Touch> Slice::sweep_one(const Segment& segment, Point feet, Point move) const {
    double enter = -1;
    double leave = 1;
    Touch touch{0, {}, &segment};
    for (const Depths& depths : depths_of(segment, shape_, feet)) {
        const double speed = dot(move, depths.axis);
        const double ahead = speed > 0 ? depths.backward : depths.forward;
        const double behind = speed > 0 ? depths.forward : depths.backward;
        if (speed == 0) {
            if (std::min(ahead, behind) <= skin) return std::nullopt;
            continue;
        }
        leave = std::min(leave, (behind - skin) / std::abs(speed));
        const double deep = (skin - ahead) / std::abs(speed);
        if (deep <= enter) continue;
        enter = deep;
        touch.amount = std::max(0.0, -ahead / std::abs(speed));
        touch.normal = speed > 0 ? depths.axis * -1 : depths.axis;
    }
    if (enter < 0 || enter >= leave) return std::nullopt;
    if (segment.one_way && !is_walkable(touch.normal)) return std::nullopt;
    return touch;
}

std::optional<Touch> Slice::sweep(Point feet, Point move, const Filter& filter) const {
    constexpr double same_moment = 1e-9;
    std::optional<Touch> first;
    for (const Segment& segment : segments_) {
        if (segment.collider == filter.except || (filter.only && segment.collider != filter.only)) continue;
        const std::optional<Touch> touch = sweep_one(segment, feet, move);
        if (!touch || (first && touch->amount > first->amount + same_moment)) continue;
        // Of two at once, the one that is more of a floor.
        if (!first || touch->amount < first->amount - same_moment || touch->normal.y > first->normal.y) first = touch;
    }
    return first;
}

std::optional<Touch> Slice::overlap_one(const Segment& segment, Point feet) const {
    Touch least{std::numeric_limits<double>::max(), {}, &segment};
    for (const Depths& depths : depths_of(segment, shape_, feet)) {
        if (depths.forward < least.amount) least = {depths.forward, depths.axis, &segment};
        if (depths.backward < least.amount) least = {depths.backward, depths.axis * -1, &segment};
    }
    return least.amount > skin && !segment.one_way ? std::optional(least) : std::nullopt;
}

std::optional<Touch> Slice::deepest_overlap(Point feet) const {
    std::optional<Touch> deepest;
    for (const Segment& segment : segments_) {
        const std::optional<Touch> touch = overlap_one(segment, feet);
        if (touch && (!deepest || touch->amount > deepest->amount)) deepest = touch;
    }
    return deepest;
}

bool Slice::blocks(Point from, Point to, bool floors) const {
    const Point across{from.y - to.y, to.x - from.x};
    return std::ranges::any_of(segments_, [&](const Segment& segment) {
        if (segment.one_way || (floors && std::abs(segment.normal.y) < walkable_y_)) return false;
        return dot(from - segment.from, segment.normal) * dot(to - segment.from, segment.normal) < 0 &&
               dot(segment.from - from, across) * dot(segment.to - from, across) <= 0;
    });
}

}  // namespace lunge::inline motor
