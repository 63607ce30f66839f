#include "lunge/motor/box_motor.hpp"

#include <algorithm>
#include <array>

#include "lunge/core/angle.hpp"
#include "motor/box_push.hpp"
#include "motor/box_travel.hpp"
#include "motor/footing.hpp"

namespace lunge {
namespace {

Vec3 in_plane(Vec3 v) {
    return is_finite(v) ? Vec3{v.x, v.y, 0} : Vec3{};
}

// Not a seam between tiles, nor the underside of a block, nor a gap too thin for hands. The feet are at the origin.
bool is_ledge(const Slice& slice, Point corner, double way) {
    const Point outside = corner - Point{0.01 * way, 0};
    const auto is_open = [&](double above, double inward) {
        return !slice.blocks({0, corner.y + above}, corner + Point{inward * way, above});
    };
    return !slice.blocks(outside + Point{0, 0.1}, outside - Point{0, 0.1}, true) && is_open(0.03, 0.02) &&
           is_open(0.15, 0.1);
}

}  // namespace

struct BoxMotor::Memory {
    Slice slice;
    std::vector<Face> faces;

    // Solids are hollow, so a box can be within one and touch none of it. A line out from there crosses it an odd
    // number of times.
    bool is_within(const Collision& collision, ColliderId collider, Vec3 point) {
        constexpr Vec3 off_the_seams{0.0071F, 0, 0.0037F};
        const Vec3 from = point + off_the_seams;
        const Vec3 to = from + up(motor_range);
        faces.clear();
        collision.gather({from, to}, faces);
        return std::ranges::count_if(
                   faces, [&](const Face& face) { return face.collider == collider && face.raycast(from, to); }) %
                   2 ==
               1;
    }

    // `slice` is about `feet`.
    Slice& around(const Collision& collision, const CapsuleShape& shape, Vec3 feet, const Bounds& region = {{}, {}}) {
        slice.reset(collision, shape, feet, region);
        return slice;
    }
};

BoxMotor::BoxMotor() : memory_(std::make_unique<Memory>()) {}
BoxMotor::~BoxMotor() = default;
BoxMotor::BoxMotor(BoxMotor&& other) noexcept = default;
BoxMotor& BoxMotor::operator=(BoxMotor&& other) noexcept = default;

MoveResult BoxMotor::move(const Collision& collision, const CapsuleShape& shape, MotorState& state,
                          const MoveRequest& request) {
    MoveResult result;
    state.velocity = in_plane(state.velocity);
    Vec3 wish = in_plane(request.displacement);
    const bool jumps = wish.y > 0;
    if (state.grounded && !jumps) wish.y = 0;
    const float seconds = std::max(request.seconds, request.collider_seconds);
    const auto velocity_of = [&](ColliderId collider) {
        return seconds > 0 && collider != fixed_collider
                   ? in_plane(collision.motion(collider, state.position)) / seconds
                   : Vec3{};
    };
    if (seconds > 0 || state.carrier() == fixed_collider) state.ground_velocity = velocity_of(state.carrier());

    // Its path, room to slide and step, and as far as any collider near it could push.
    const Vec3 origin = state.position;
    const float reach = shape.step_height + shape.radius +
                        (std::abs(wish.x) + std::abs(wish.y)) * std::max(1.0F, tan_degrees(shape.max_slope)) +
                        request.seconds * 3;
    Slice& slice = memory_->around(collision, shape, origin, Bounds{{}, {}}.grown(reach));
    float push = length(state.ground_velocity) * seconds;
    for (const Segment& segment : slice.segments()) {
        if (segment.collider != fixed_collider)
            push = std::max(push, length(collision.motion(segment.collider, origin)));
    }
    if (push > 0) memory_->around(collision, shape, origin, Bounds{{}, {}}.grown(reach + 2 * push));

    const Point start = Point::of(state.remainder);
    const bool has_parted = state.crushed_by != fixed_collider && !slice.pass_through(state.crushed_by, start) &&
                            !memory_->is_within(collision, state.crushed_by, origin + up(shape.height / 2));
    const BoxPushed pushed = push_box(slice, collision, origin, start, state.carrier());
    // A crusher that has just left the body does not drag it along, but is solid to its own move.
    if (has_parted) {
        state.crushed_by = fixed_collider;
        memory_->around(collision, shape, origin, Bounds{{}, {}}.grown(reach + 2 * push));
    }
    if (pushed.crushed_by != fixed_collider) {
        result.crushed = true;
        state.crushed_by = pushed.crushed_by;
        slice.pass_through(pushed.crushed_by, pushed.feet);
    }
    double across = among_bodies(shape, origin + pushed.feet.in_space(), wish, request);
    if (wish.x != 0 && across * wish.x <= 0 && state.velocity.x * wish.x > 0) state.velocity.x = 0;

    BoxTravel travel(slice, state, result, origin, pushed.feet);
    if (state.grounded && jumps) leave_ground(state);
    if (!state.grounded) {
        across = travel.fly({across, wish.y});
        // A fall that ends within the skin has met nothing yet.
        if (!state.grounded && wish.y < 0) travel.settle(0);
        if (state.grounded) {
            result.landed = true;
            result.landing_speed = std::max(0.0F, -state.velocity.y);
            join_ground(state, velocity_of(state.ground));
        }
    }
    if (state.grounded) {
        state.velocity.y = 0;
        travel.walk(across);
        if (!state.grounded) leave_ground(state);
    }
    // A wall that moves off is followed at its own speed.
    if (const std::optional<WallHit>& wall = result.wall; wall && wall->speed > 0) {
        const float receding = -dot(velocity_of(wall->collider) - state.ground_velocity, wall->normal);
        state.velocity -= wall->normal * std::clamp(receding, 0.0F, wall->speed);
    }
    result.moved = (travel.feet() - start).in_space();
    store_position(state, travel.feet().in_space());
    return result;
}

bool BoxMotor::place(const Collision& collision, const CapsuleShape& shape, MotorState& state, Vec3 feet) {
    constexpr float farthest = 2;
    constexpr int rings = 16;
    constexpr double nearly_down = 0.02;
    feet.z = 0;
    const Slice& slice = memory_->around(collision, shape, feet, Bounds{{}, {}}.grown(farthest + shape.height));
    // From above, so that it is lifted onto a floor and not pressed down into it.
    const auto free_spot = [&](Point spot) -> std::optional<Point> {
        if (!slice.deepest_overlap(spot)) return spot;
        const Point eased = ease_out(slice, spot);
        const Point middle{0, shape.height / 2.0};
        if (eased.y >= spot.y && !slice.deepest_overlap(eased) && !slice.blocks(spot + middle, eased + middle))
            return eased;
        const Point above = spot + Point{0, shape.height};
        const std::optional<Touch> floor =
            slice.deepest_overlap(above) ? std::nullopt : slice.sweep(above, spot - above);
        return floor ? std::optional(above + (spot - above) * floor->amount) : std::nullopt;
    };
    std::optional<Point> spot = free_spot({});
    for (int ring = 1; ring <= rings && !spot; ++ring) {
        for (const double side : {1.0, -1.0}) {
            if (!spot) spot = free_spot({side * farthest * ring / rings, 0});
        }
    }
    state = {};
    state.position = feet;
    if (!spot) return false;

    // A body that is all but on the ground starts on it, with no fall and no landing.
    MoveResult unused;
    BoxTravel travel(slice, state, unused, feet, *spot);
    travel.settle(nearly_down);
    store_position(state, travel.feet().in_space());
    return true;
}

bool BoxMotor::fits(const Collision& collision, const CapsuleShape& shape, Vec3 feet) {
    return !memory_->around(collision, shape, feet).deepest_overlap({});
}

std::optional<CastHit> BoxMotor::cast(const Collision& collision, const CapsuleShape& shape, Vec3 feet, Vec3 move) {
    const std::optional<Touch> hit =
        memory_->around(collision, shape, feet, Bounds{{}, {}}.swept(move)).sweep({}, Point::of(move));
    if (!hit) return std::nullopt;
    const Point center = Point::of(move) * hit->amount + Point{0, shape.height / 2.0};
    const auto toward = [](double normal) { return std::abs(normal) < 1e-6 ? 0.0 : std::copysign(1.0, -normal); };
    const Point point = center + Point{toward(hit->normal.x) * shape.radius, toward(hit->normal.y) * shape.height / 2};
    return CastHit{static_cast<float>(hit->amount), feet + point.in_space(), hit->normal.in_space(),
                   hit->segment->collider, hit->segment->surface};
}

std::optional<Corner> BoxMotor::find_ledge(const Collision& collision, const CapsuleShape& shape,
                                           const LedgeSearch& search) {
    // How much farther than the wall its corner may be, when the wall leans back or is bevelled.
    constexpr float most_setback = 0.4F;
    if (search.facing.x == 0) return std::nullopt;
    const double way = search.facing.x > 0 ? 1 : -1;
    const float farthest = search.reach + most_setback;
    const Slice& slice =
        memory_->around(collision, shape, search.feet,
                        {{-farthest, std::min(0.0F, search.lowest - 0.1F), 0}, {farthest, search.highest, 0}});
    const bool has_wall = std::ranges::any_of(std::array{shape.height / 2.0, 0.1}, [&](double height) {
        return slice.blocks({0, height}, {way * search.reach, height});
    });
    std::optional<Corner> best;
    double nearest = has_wall ? farthest : search.reach;
    for (const Segment& segment : slice.segments()) {
        if (segment.one_way || !slice.is_walkable({0, std::abs(segment.normal.y)})) continue;
        const Point corner = (segment.to.x - segment.from.x) * way > 0 ? segment.from : segment.to;
        const double away = corner.x * way;
        if (away <= 0 || away > nearest || corner.y < search.lowest || corner.y > search.highest) continue;
        if (!is_ledge(slice, corner, way)) continue;
        nearest = away;
        best = Corner{search.feet + corner.in_space(), Point{-way, 0}.in_space(), segment.collider, segment.surface};
    }
    return best;
}

float BoxMotor::clearance(const CapsuleShape& shape, Vec3 normal) const {
    return shape.radius * std::abs(normal.x) / normal.y;
}

}  // namespace lunge
