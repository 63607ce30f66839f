#pragma once

#include "lunge/collide/shapes.hpp"
#include "lunge/collide/triangle_mesh.hpp"
#include "lunge/core/angle.hpp"
#include "lunge/motor/capsule_motor.hpp"

namespace lunge::test {

using Triangles = std::vector<Triangle>;

inline Triangles operator+(Triangles first, const Triangles& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

inline Triangles quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    return {{a, b, c}, {a, c, d}};
}
inline Triangles block(Vec3 min, Vec3 max) {
    return box_triangles({min, max});
}
inline Triangles level_floor() {
    return block({-60, -1, -60}, {60, 0, 60});
}
inline Triangles wall(Vec3 from, Vec3 to, float height = 4) {
    return quad(from, to, to + up(height), from + up(height));
}

/// A slope that rises toward -z from z = -2, to a long flat top.
inline Triangles hill(float degrees, float height) {
    const float top = -2 - height / tan_degrees(degrees);
    return ramp_triangles({{-30, 0, top}, {30, height, -2}}, Rise::negative_z) +
           block({-30, 0, top - 60}, {30, height, top});
}

/// Lunge's own triangle mesh, or with LUNGE_TEST_COLLISION=bullet in the environment, a Bullet world.
std::shared_ptr<const Collision> collision_under_test(const Triangles& triangles);

/// One body on the bare motor, which goes at whatever velocity a test asks for.
class Walker {
public:
    static constexpr float gravity = 20;

    explicit Walker(const Triangles& triangles, Vec3 feet = {}, CapsuleShape body = {})
        : shape(body), owned_mesh(collision_under_test(triangles)), mesh(*owned_mesh) {
        motor.place(mesh, shape, state, feet);
    }

    MoveResult step(Vec3 level_velocity) {
        const float dt = 1 / static_cast<float>(rate);
        const float fall = gravity * dt;
        state.velocity = level_velocity + up(state.velocity.y - fall);
        const MoveResult result = motor.move(mesh, shape, state, {(state.velocity + up(fall / 2)) * dt, dt});
        travelled += length(result.moved);
        highest = std::max(highest, at().y);
        ticks_in_air += state.grounded ? 0 : 1;
        return result;
    }

    void go(float yaw, float speed, float seconds, bool jumping = false) {
        for (auto left = std::lround(seconds * static_cast<float>(rate)); left > 0; --left) {
            if (jumping && state.grounded) jump();
            step(direction_of(yaw) * speed);
        }
    }

    /// How far it moves while it goes on like this for a second.
    float tremble(float yaw, float speed) {
        const float before = travelled;
        go(yaw, speed, 1);
        return travelled - before;
    }

    void jump(float height = 1.2F) { state.velocity.y = std::sqrt(2 * gravity * height); }
    [[nodiscard]] Vec3 at() const { return state.position; }

    CapsuleShape shape;
    std::shared_ptr<const Collision> owned_mesh;
    const Collision& mesh;
    CapsuleMotor motor;
    MotorState state;
    int rate = 60;
    float travelled = 0;
    float highest = -Bounds::infinity;
    int ticks_in_air = 0;
};

}  // namespace lunge::test
