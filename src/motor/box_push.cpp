#include "motor/box_push.hpp"

#include <algorithm>
#include <utility>

#include "lunge/core/angle.hpp"

namespace lunge::inline motor {
namespace {

// In metres: how far a collider may press into a body before it crushes it.
constexpr double depth_that_crushes = 0.01;

Point slide(const Slice& slice, Point feet, Point move, const Slice::Filter& filter) {
    constexpr int most_slides = 3;
    for (int count = 0; count < most_slides && move != Point{}; ++count) {
        const std::optional<Touch> hit = slice.sweep(feet, move, filter);
        feet = feet + move * (hit ? hit->amount : 1);
        if (!hit) break;
        move = move * (1 - hit->amount);
        move = move - hit->normal * dot(move, hit->normal);
    }
    return feet;
}

// A floor lifts a body straight up, so that it does not creep down a slope.
Point way_out(const Slice& slice, Point normal, double depth) {
    return slice.is_walkable(normal) ? Point{0, depth / normal.y} : normal * depth;
}

}  // namespace

Point ease_out(const Slice& slice, Point feet) {
    constexpr int most_passes = 6;
    for (int pass = 0; pass < most_passes; ++pass) {
        const std::optional<Touch> overlap = slice.deepest_overlap(feet);
        if (!overlap) break;
        feet = slide(slice, feet, way_out(slice, overlap->normal, overlap->amount), {});
    }
    return feet;
}

BoxPushed push_box(const Slice& slice, const Collision& collision, Vec3 origin, Point feet, ColliderId carrier) {
    const Point start = feet;
    const auto motion_of = [&](ColliderId collider) { return Point::of(collision.motion(collider, origin)); };
    if (carrier != fixed_collider) feet = slide(slice, feet, motion_of(carrier), {.except = carrier});

    BoxPushed pushed;
    ColliderId last = fixed_collider;
    for (const Segment& segment : slice.segments()) {
        if (segment.collider == fixed_collider || std::exchange(last, segment.collider) == segment.collider) continue;
        // As the collider sees it, the box came from where the collider's own motion would have put it.
        const Point from = start + motion_of(last);
        const std::optional<Touch> hit = slice.sweep(from, feet - from, {.only = last});
        if (!hit) continue;
        const double depth = -dot(feet - from, hit->normal) * (1 - hit->amount);
        const Point before = feet;
        feet = slide(slice, feet, way_out(slice, hit->normal, depth), {.except = last});
        if (!hit->segment->one_way &&
            depth - dot(feet - before, hit->normal) > depth_that_crushes + slice.shape().radius)
            pushed.crushed_by = last;
    }
    pushed.feet = ease_out(slice, feet);
    const std::optional<Touch> overlap = slice.deepest_overlap(pushed.feet);
    if (overlap && overlap->amount > depth_that_crushes && overlap->segment->collider != fixed_collider)
        pushed.crushed_by = overlap->segment->collider;
    return pushed;
}

double among_bodies(const CapsuleShape& shape, Vec3 feet, Vec3 wish, const MoveRequest& request) {
    constexpr float easing_speed = 3;
    constexpr float tolerance = 1e-3F;
    float least = -Bounds::infinity;
    float most = Bounds::infinity;
    // It would clear those on its left by moving so far to the right, and those on its right by moving only so far.
    float from_the_left = -Bounds::infinity;
    float from_the_right = Bounds::infinity;
    for (const Neighbor& other : request.neighbors) {
        const float above = feet.y + wish.y - other.position.y;
        if (above >= other.height - tolerance || -above >= shape.height - tolerance) continue;
        const float away = feet.x - other.position.x;
        const float side = away > 0 || (away == 0 && side_of(other.escape_yaw) == facing_right) ? 1 : -1;
        const float gap = away * side - shape.radius - other.radius;
        const bool other_moves = other.velocity != Vec3{};
        // Whoever is moving gives way, so that nobody is pushed from where they stand.
        const bool this_moves = wish != Vec3{};
        const float share = this_moves == other_moves ? 0.5F : static_cast<float>(this_moves);
        const float need = gap < -tolerance ? -gap * share : std::min(0.0F, -gap);
        from_the_left = side > 0 ? std::max(from_the_left, need) : from_the_left;
        from_the_right = side < 0 ? std::min(from_the_right, -need) : from_the_right;
        // Two that move each take half of the gap, so they cannot both enter it.
        const float room = std::max(0.0F, other_moves ? gap / 2 : gap);
        least = side > 0 ? std::max(least, -room) : least;
        most = side < 0 ? std::min(most, room) : most;
    }
    // With no room between two, it keeps to the middle.
    const float easing = from_the_left > from_the_right ? (from_the_left + from_the_right) / 2
                                                        : std::clamp(0.0F, from_the_left, from_the_right);
    const float quickest = easing_speed * request.seconds + std::abs(wish.y);
    return std::clamp(wish.x, least, most) + std::clamp(easing, -quickest, quickest);
}

}  // namespace lunge::inline motor
