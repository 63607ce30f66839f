// The motor with no World: it runs across a floor, jumps onto a ledge, and stops at a wall.

#include <array>
#include <cstdio>
#include <lunge/collide/mesh_arrays.hpp>
#include <lunge/collide/triangle_mesh.hpp>
#include <lunge/motor/capsule_motor.hpp>

int main() {
    // Your own vertex and index buffers: a strip that goes along, up 1 m, along, and up 3 m more.
    const std::array<float, 30> vertices{-2, 0, 2,  2,  0, 2,  -2, 0, -4, 2,  0, -4, -2, 1, -4,
                                         2,  1, -4, -2, 1, -8, 2,  1, -8, -2, 4, -8, 2,  4, -8};
    const std::array<std::uint16_t, 24> indices{0, 1, 2, 1, 3, 2, 2, 3, 4, 3, 5, 4, 4, 5, 6, 5, 7, 6, 6, 7, 8, 7, 9, 8};
    const auto triangles = lunge::triangles_from(vertices, indices);
    if (!triangles) {
        std::puts(triangles.error().message().c_str());
        return 1;
    }
    const lunge::TriangleMesh level(*triangles);

    const lunge::CapsuleShape shape;  // 0.35 m in radius and 1.8 m tall
    lunge::CapsuleMotor motor;        // working memory, for any number of bodies
    lunge::MotorState body;           // all that it remembers of one
    motor.place(level, shape, body, {0, 0, 0});

    const float dt = 1.0F / 60;
    for (int tick = 0; tick < 180; ++tick) {
        body.velocity = {0, body.velocity.y - 20 * dt, -4};
        if (tick == 36 && body.grounded) body.velocity.y = 7;
        const lunge::MoveResult result = motor.move(level, shape, body, {body.velocity * dt, dt});
        if (result.landed) std::printf("landed at a height of %.2f m\n", body.position.y);
        if (result.wall && body.grounded) {
            std::printf("met a wall at z = %.2f\n", result.wall->point.z);
            return body.position.y == 1 ? 0 : 1;
        }
    }
    return 1;
}
