#include "motor/box_travel.hpp"

#include <algorithm>

#include "lunge/core/angle.hpp"

namespace lunge::inline motor {
namespace {

// In metres. It is deep enough for a sweep to notice what is there.
constexpr double probe = 4 * Slice::skin;

// What goes along a face for each metre across.
Point along_face(Point normal) {
    return {1, -normal.x / normal.y};
}

}  // namespace

void BoxTravel::stand_on(const Touch& ground) {
    state_.grounded = true;
    state_.ground_normal = slice_.is_walkable(ground.normal) ? ground.normal.in_space() : up();
    state_.ground = ground.segment->collider;
    state_.ground_surface = ground.segment->surface;
}

void BoxTravel::meet_wall(const Touch& wall, double way) {
    const float side = way > 0 ? 1 : -1;
    const CapsuleShape& shape = slice_.shape();
    const Vec3 point = origin_ + feet_.in_space() + Vec3{side * shape.radius, shape.height / 2, 0};
    const float speed = std::max(0.0F, state_.velocity.x * side);
    if (!result_.wall)
        result_.wall = WallHit{point, {-side, 0, 0}, speed, wall.segment->collider, wall.segment->surface};
    if (speed > 0) state_.velocity.x = 0;
}

// Whether it cannot slide down a steep face, because another is in the way.
bool BoxTravel::is_wedged(Point feet, Point normal) const {
    const Point downhill = normal.x > 0 ? Point{normal.y, -normal.x} : Point{-normal.y, normal.x};
    const std::optional<Touch> other = slice_.sweep(feet, downhill * (100 * probe));
    return other && other->amount < 0.02;
}

double BoxTravel::fly(Point move) {
    constexpr int most_slides = 6;
    for (int slide = 0; slide < most_slides && move != Point{}; ++slide) {
        const std::optional<Touch> hit = slice_.sweep(feet_, move);
        feet_ = feet_ + move * (hit ? hit->amount : 1);
        if (!hit) break;
        move = move * (1 - hit->amount);
        const Point normal = hit->normal;
        const bool walkable = slice_.is_walkable(normal);
        if (walkable && move.y > 0 && state_.velocity.y > 0) {
            // A slope that rises faster than a jump lifts it, and does not end it.
            move = along_face(normal) * move.x;
        } else if (walkable || (normal.y > 0 && move.y < 0 && is_wedged(feet_, normal))) {
            stand_on(*hit);
            return move.x;
        } else if (slice_.is_walkable(normal * -1) && move.y > 0) {
            result_.hit_ceiling = true;
            state_.velocity.y = std::min(state_.velocity.y, 0.0F);
            move.y = 0;
        } else {
            // A steep face takes level speed and gives no lift. Only falling or rising into it moves the box outward.
            if (move.x * normal.x < 0) meet_wall(*hit, move.x);
            move.x = normal.x != 0 && move.y * normal.y < 0 ? -move.y * normal.y / normal.x : 0;
        }
    }
    return 0;
}

bool BoxTravel::settle(double depth) {
    // A sweep must go a long way down a steep face to get any depth into it.
    constexpr double beyond = 0.2;
    const Point down{0, -depth - beyond};
    const std::optional<Touch> ground = slice_.sweep(feet_, down);
    if (!ground) return false;
    const Point rest = feet_ + down * ground->amount;
    // In a pit between two steep faces, it is held up all the same.
    const bool walkable = slice_.is_walkable(ground->normal);
    if (feet_.y - rest.y > (walkable ? depth : 0) + probe || (!walkable && !is_wedged(rest, ground->normal)))
        return false;
    feet_ = rest;
    stand_on(*ground);
    return true;
}

// Up, a little way past the top of what is in the way, and down onto ground.
bool BoxTravel::step_over(const Touch& riser, double way) {
    const CapsuleShape& shape = slice_.shape();
    const Point rise{0, shape.step_height + Slice::skin};
    const std::optional<Touch> ceiling = slice_.sweep(feet_, rise);
    const Point raised = feet_ + rise * (ceiling ? ceiling->amount : 1);
    // A bevel may be sliced in pieces, so the way past it is felt for.
    const double farthest = std::abs(riser.normal.y) < 1e-3 ? probe : shape.step_height + probe;
    for (int doubling = 0; probe * (1U << doubling) <= farthest; ++doubling) {
        const Point across{way * probe * (1U << doubling), 0};
        if (slice_.sweep(raised, across)) return false;
        const Point down{0, feet_.y - raised.y};
        const std::optional<Touch> tread = slice_.sweep(raised + across, down);
        if (!tread || !slice_.is_walkable(tread->normal)) continue;
        feet_ = raised + across + down * tread->amount;
        return true;
    }
    return false;
}

// Returns false if a wall stopped it.
bool BoxTravel::stride(double move) {
    constexpr int most_slides = 8;
    const double way = move > 0 ? 1 : -1;
    const double goal = feet_.x + move;
    Point heading{1, 0};
    for (int slide = 0; slide < most_slides && (goal - feet_.x) * way > 0; ++slide) {
        const Point step = heading * (goal - feet_.x);
        const std::optional<Touch> hit = slice_.sweep(feet_, step);
        feet_ = feet_ + step * (hit ? hit->amount : 1);
        if (!hit) break;
        if (slide + 1 == most_slides) {
            // It is in the angle between a slope and a roof.
            meet_wall(*hit, way);
            return false;
        }
        if (slice_.is_walkable(hit->normal)) {
            heading = along_face(hit->normal);
        } else if (heading.y != 0) {
            // It may have run on past the top of the slope, and a step is measured from the ground.
            heading = {1, 0};
            settle(std::abs(step.y));
        } else if (!step_over(*hit, way)) {
            meet_wall(*hit, way);
            return false;
        }
    }
    return true;
}

void BoxTravel::walk(double move) {
    // Short strides, so that any speed takes steps one at a time.
    constexpr double longest_stride = 0.1;
    constexpr double most_strides = 512;
    const CapsuleShape& shape = slice_.shape();
    const int strides = static_cast<int>(std::clamp(std::ceil(std::abs(move) / longest_stride), 1.0, most_strides));
    const double each = move / strides;
    const double steepest = std::abs(each) * tan_degrees(shape.max_slope);
    for (int done = 1; done <= strides; ++done) {
        const double height = feet_.y;
        const bool was_level = state_.ground_normal == up();
        const bool goes_on = each != 0 && stride(each);
        const Point reached = feet_;
        const double risen = feet_.y - height;
        // With no move there is no step down, so a floor that is taken away is fallen from.
        const bool settled = settle(each != 0 ? risen + shape.step_height + steepest : 0);
        const bool too_deep = was_level && state_.ground_normal == up() && height - feet_.y > shape.step_height + probe;
        if (!settled || too_deep) {
            feet_ = reached;
            state_.grounded = false;
            if (goes_on) fly({each * (strides - done), 0});
            return;
        }
        if (!goes_on) return;
    }
}

}  // namespace lunge::inline motor
