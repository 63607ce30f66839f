#include "lunge/motor/capsule_motor.hpp"

#include "lunge/core/angle.hpp"
#include "motor/footing.hpp"
#include "motor/ledge_finder.hpp"
#include "motor/push.hpp"
#include "motor/travel.hpp"

namespace lunge {
namespace {

Capsule capsule_of(const CapsuleShape& shape) {
    return {shape.radius, shape.height};
}

// What an ordinary move needs to have gathered: its path, room to slide, and a step up and down.
Bounds likely_region(const CapsuleShape& shape, const MotorState& state, Vec3 move, Vec3 carry) {
    const float travel = std::abs(move.x) + std::abs(move.z);
    const float sideways = travel / 2 + shape.radius / 4;
    const float vertical = state.grounded ? shape.step_height + 1.3F * travel + 0.02F : 0.02F;
    return capsule_of(shape).bounds(state.remainder).swept(carry).swept(move).grown({sideways, vertical, sideways});
}

// The nearest of some places around `feet` that `accept` takes.
template <class Accept>
std::optional<Vec3> search_around(Vec3 feet, Accept accept) {
    constexpr int rings = 16;
    constexpr float ring_spacing = 0.125F;
    constexpr int headings = 16;
    for (int ring = 1; ring <= rings; ++ring) {
        const float reach = static_cast<float>(ring) * ring_spacing;
        for (int heading = 0; heading < headings; ++heading) {
            const Vec3 spot = feet + direction_of(360.0F * static_cast<float>(heading) / headings) * reach;
            if (const std::optional<Vec3> found = accept(spot)) return found;
        }
    }
    return std::nullopt;
}

}  // namespace

struct CapsuleMotor::Memory {
    Surroundings surroundings;
    Slope last_slope{CapsuleShape{}.max_slope};

    const Slope& slope_of(const CapsuleShape& shape) {
        if (last_slope.degrees != shape.max_slope) last_slope = Slope(shape.max_slope);
        return last_slope;
    }

    Surroundings& around(const Collision& collision, const CapsuleShape& shape, Vec3 feet) {
        surroundings.reset(collision, capsule_of(shape), feet, capsule_of(shape).bounds({}));
        return surroundings;
    }
};

CapsuleMotor::CapsuleMotor() : memory_(std::make_unique<Memory>()) {}
CapsuleMotor::~CapsuleMotor() = default;
CapsuleMotor::CapsuleMotor(CapsuleMotor&& other) noexcept = default;
CapsuleMotor& CapsuleMotor::operator=(CapsuleMotor&& other) noexcept = default;

MoveResult CapsuleMotor::move(const Collision& collision, const CapsuleShape& shape, MotorState& state,
                              const MoveRequest& request) {
    MoveResult result;
    if (!is_finite(state.velocity)) state.velocity = {};
    Vec3 wish = is_finite(request.displacement) ? request.displacement : Vec3{};
    const bool jumps = wish.y > 0;
    if (state.grounded && !jumps) wish.y = 0;

    const float seconds = std::max(request.seconds, request.collider_seconds);
    const auto per_second = [seconds](Vec3 moved) { return seconds > 0 ? moved / seconds : Vec3{}; };
    const bool rides = state.carrier() != fixed_collider;
    const Vec3 carry = rides ? collision.motion(state.carrier(), state.position) : Vec3{};
    if (seconds > 0 || !rides) state.ground_velocity = per_second(carry);

    Surroundings& surroundings = memory_->surroundings;
    const Vec3 start = state.remainder;
    surroundings.reset(collision, capsule_of(shape), state.position, likely_region(shape, state, wish, carry));
    const bool has_parted = state.crushed_by != fixed_collider && !surroundings.pass_through(state.crushed_by, start);
    const Pushed pushed = push_body(surroundings, start, carry, rides ? cos_degrees(shape.max_slope) : 0);
    // A crusher that has just left the body does not drag it along, but is solid to its own move.
    if (has_parted || pushed.crushed_by != fixed_collider) {
        result.crushed = pushed.crushed_by != fixed_collider;
        state.crushed_by = pushed.crushed_by;
        surroundings.pass_through(pushed.crushed_by, pushed.feet);
    }
    wish += surroundings.add_bodies(pushed.feet, {wish, request.seconds, request.neighbors});
    // A sweep overlooks a move that goes only a hair into a wall, and one that pushes undoes that hair in each tick.
    // So the body would meet it only now and then.
    if (const float into = -dot(wish, pushed.wall); into > 0)
        wish -= pushed.wall * std::max(0.0F, 2 * contact_slack - into);

    Travel travel(surroundings, shape, memory_->slope_of(shape), state, result, pushed.feet, seconds);
    if (state.grounded && jumps) leave_ground(state);
    if (!state.grounded) {
        wish = travel.fly(wish);
        if (state.grounded) {
            result.landed = true;
            result.landing_speed = std::max(0.0F, -state.velocity.y);
            join_ground(state, per_second(collision.motion(state.ground, state.position)));
        }
    }
    if (state.grounded) {
        state.velocity.y = 0;
        travel.walk(wish);
        if (!state.grounded) leave_ground(state);
    }
    result.moved = travel.feet() - start;
    store_position(state, travel.feet());
    return result;
}

bool CapsuleMotor::place(const Collision& collision, const CapsuleShape& shape, MotorState& state, Vec3 feet) {
    const float walkable_y = cos_degrees(shape.max_slope);
    const auto free_spot = [&](Vec3 spot) -> std::optional<Vec3> {
        if (fits(collision, shape, spot)) return spot;
        const std::optional<RayHit> floor = collision.raycast(spot + up(shape.height), spot - up(step_tolerance));
        if (floor && floor->normal.y >= walkable_y) {
            const Vec3 lifted = floor->point + up(clearance(shape, floor->normal));
            if (fits(collision, shape, lifted)) return lifted;
            if (floor->fraction > 0.5F) spot = lifted;
        }
        spot += push_body(memory_->around(collision, shape, spot), {}, {}, walkable_y).feet;
        return fits(collision, shape, spot) ? std::optional(spot) : std::nullopt;
    };
    std::optional<Vec3> spot = free_spot(feet);
    if (!spot) spot = search_around(feet, free_spot);

    state = {};
    state.position = spot.value_or(feet);
    if (!spot) return false;
    // A body that is all but on the ground starts on it, with no fall and no landing.
    constexpr float nearly_down = 0.02F;
    MoveResult unused;
    Travel travel(memory_->around(collision, shape, *spot), shape, memory_->slope_of(shape), state, unused, {}, 0);
    travel.fly(up(-nearly_down));
    if (state.grounded) store_position(state, travel.feet());
    return true;
}

float CapsuleMotor::clearance(const CapsuleShape& shape, Vec3 normal) const {
    return shape.radius * (1 / normal.y - 1);
}

bool CapsuleMotor::fits(const Collision& collision, const CapsuleShape& shape, Vec3 feet) {
    return !memory_->around(collision, shape, feet).deepest_overlap({});
}

std::optional<CastHit> CapsuleMotor::cast(const Collision& collision, const CapsuleShape& shape, Vec3 feet, Vec3 move) {
    Surroundings& surroundings = memory_->surroundings;
    surroundings.reset(collision, capsule_of(shape), feet, capsule_of(shape).bounds({}).swept(move));
    const std::optional<Hit> hit = surroundings.sweep({}, move, Surroundings::Blockers::faces);
    if (!hit) return std::nullopt;
    return CastHit{hit->fraction, feet + hit->contact.point, hit->contact.normal, hit->collider, hit->surface};
}

std::optional<Corner> CapsuleMotor::find_ledge(const Collision& collision, const CapsuleShape& shape,
                                               const LedgeSearch& search) {
    return find_corner(memory_->surroundings, collision, shape, search);
}

}  // namespace lunge
