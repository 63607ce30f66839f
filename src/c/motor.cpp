#include "default_floats.hpp"
#include "handles.hpp"
#include "lunge/motor/box_motor.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "mesh.hpp"
#include "queries.hpp"

namespace lunge::c {

template <>
inline constexpr LungeBody defaults_of<LungeBody>{CapsuleShape{}.radius,
                                                  CapsuleShape{}.height,
                                                  CapsuleShape{}.step_height,
                                                  CapsuleShape{}.max_slope,
                                                  {},
                                                  {},
                                                  {},
                                                  {},
                                                  {},
                                                  0,
                                                  0,
                                                  0,
                                                  0};

namespace {

struct LoneMotor : Object {
    using Id = LungeMotor;
    static constexpr Sort sort = Sort::motor;

    TriangleMesh level;
    std::unique_ptr<Motor> motor;
    bool is_2d = false;

    // As a `Question` asks.
    [[nodiscard]] std::optional<QueryHit> raycast(Vec3 from, Vec3 to, const QueryFilter& filter) const {
        return filter.solids ? hit_of(level.raycast(from, to)) : std::nullopt;
    }
    std::optional<QueryHit> sweep(const CapsuleShape& shape, Vec3 feet, Vec3 move, const QueryFilter& filter) {
        return filter.solids ? hit_of(motor->cast(level, shape, feet, move)) : std::nullopt;
    }

    template <class Hit>
    static std::optional<QueryHit> hit_of(const std::optional<Hit>& hit) {
        return hit ? std::optional(QueryHit{hit->fraction, hit->point, hit->normal}) : std::nullopt;
    }
};

// The limits are those of a scene's `body`.
CapsuleShape capsule_of(const LungeBody& body) {
    const float radius = checked(body.radius, "radius", 0.05F, 50);
    return {radius, checked(body.height, "height", 2 * radius, 100), checked(body.step_height, "step_height", 0, 50),
            checked(body.max_slope, "max_slope", 0, 89)};
}

MotorState motor_state_of(const LungeBody& body, bool is_2d) {
    MotorState state;
    state.position = checked(body.position, "position");
    state.remainder = checked(body.remainder, "remainder", 1);
    state.velocity = checked(body.velocity, "velocity", fastest_throw);
    state.ground_normal = checked(body.ground_normal, "ground_normal", 1.001F);
    state.grounded = body.grounded != 0;
    if (is_2d) state.position.z = state.velocity.z = 0;
    return state;
}

LungeBody after_move(LungeBody body, const MotorState& state, const MoveResult& result) {
    body.position = to_c(state.position);
    body.remainder = to_c(state.remainder);
    body.velocity = to_c(state.velocity);
    body.ground_normal = to_c(state.ground_normal);
    body.wall_normal = to_c(result.wall ? result.wall->normal : Vec3{});
    body.landing_speed = result.landing_speed;
    body.grounded = bool_of(state.grounded);
    body.landed = bool_of(result.landed);
    body.hit_ceiling = bool_of(result.hit_ceiling);
    return body;
}

void move_bodies(LoneMotor& lone, LungeBody* bodies, std::size_t size, std::size_t count, float seconds) {
    const Out out(bodies, size, "bodies");
    // All are checked before any is moved.
    for (std::size_t index = 0; index < count; ++index) {
        try {
            const LungeBody body = read_struct(bodies, size, "bodies", index);
            capsule_of(body);
            motor_state_of(body, lone.is_2d);
        } catch (Failure& failure) {
            failure.message.insert(0, "bodies[" + std::to_string(index) + "]: ");
            throw;
        }
    }
    for (std::size_t index = 0; index < count && seconds > 0; ++index) {
        const LungeBody body = read_struct(bodies, size, "bodies", index);
        MotorState state = motor_state_of(body, lone.is_2d);
        const MoveResult result =
            lone.motor->move(lone.level, capsule_of(body), state, {state.velocity * seconds, seconds});
        out.set(after_move(body, state, result), index);
    }
}

}  // namespace
}  // namespace lunge::c

using namespace lunge;
using namespace lunge::c;

LungeStatus lunge_body_defaults(LungeBody* body, size_t size) {
    return write_defaults(__func__, body, size, "body");
}

LungeStatus lunge_motor_create(const LungeMesh* mesh, size_t size, uint32_t dimensions, LungeMotor* motor) {
    const DefaultFloats floats;
    return guarded(__func__, [&] {
        required(motor, "motor");
        if (dimensions != 2 && dimensions != 3) misuse("'dimensions' must be 2 or 3");
        const HostMesh given = read_mesh(mesh, size);
        if (!given.properties.empty()) misuse("a mesh's 'properties' are for a world, and not for the motor alone");
        auto lone = std::make_unique<LoneMotor>();
        lone->level = TriangleMesh(given.triangles);
        lone->is_2d = dimensions == 2;
        lone->motor =
            lone->is_2d ? std::unique_ptr<Motor>(std::make_unique<BoxMotor>()) : std::make_unique<CapsuleMotor>();
        *motor = add(std::move(lone));
    });
}

LungeStatus lunge_motor_destroy(LungeMotor motor) {
    return guarded(__func__, [&] { take<LoneMotor>(motor); });
}

LungeStatus lunge_motor_place(LungeMotor motor, LungeBody* body, size_t size, LungeVec3 feet, LungeBool* fits) {
    const DefaultFloats floats;
    return with<LoneMotor>(__func__, motor, [&](LoneMotor& lone) {
        required(fits, "fits");
        const LungeBody given = read_struct(body, size, "body");
        const CapsuleShape shape = capsule_of(given);
        MotorState state;
        *fits = bool_of(lone.motor->place(lone.level, shape, state, checked(feet, "feet")));
        Out(body, size, "body").set(after_move(given, state, {}));
    });
}

LungeStatus lunge_motor_move(LungeMotor motor, LungeBody* bodies, size_t size, size_t count, float seconds) {
    const DefaultFloats floats;
    return with<LoneMotor>(__func__, motor, [&](LoneMotor& lone) {
        checked(seconds, "seconds", 0, 1);
        if (count > 0) move_bodies(lone, bodies, size, count, seconds);
    });
}

LungeStatus lunge_motor_cast(LungeMotor motor, const LungeQuery* query, size_t query_size, LungeHit* hit, size_t size) {
    return with<LoneMotor>(__func__, motor, [&](LoneMotor& lone) {
        const Question question(query, query_size);
        Out(hit, size, "hit").set(question.answer(question.cast(lone)));
    });
}
