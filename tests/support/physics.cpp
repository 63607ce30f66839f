#include "support/physics.hpp"

#include <cstdlib>

#include "support/walker.hpp"

namespace lunge::test {

btRigidBody& Physics::add(std::unique_ptr<btCollisionShape> shape, Vec3 position, float mass) {
    btVector3 inertia(0, 0, 0);
    if (mass > 0) shape->calculateLocalInertia(mass, inertia);
    btRigidBody& body = *bodies_.emplace_back(std::make_unique<btRigidBody>(mass, nullptr, shape.get(), inertia));
    shapes_.push_back(std::move(shape));
    body.translate({position.x, position.y, position.z});
    world.addRigidBody(&body);
    return body;
}

btRigidBody& Physics::add_mesh(std::span<const Triangle> triangles) {
    btTriangleMesh& mesh = *meshes_.emplace_back(std::make_unique<btTriangleMesh>());
    for (const Triangle& t : triangles)
        mesh.addTriangle({t.a.x, t.a.y, t.a.z}, {t.b.x, t.b.y, t.b.z}, {t.c.x, t.c.y, t.c.z});
    return add(std::make_unique<btBvhTriangleMeshShape>(&mesh, true), {});
}

std::shared_ptr<const Collision> collision_under_test(const Triangles& triangles) {
    const char* back_end = std::getenv("LUNGE_TEST_COLLISION");
    if (back_end == nullptr || back_end != std::string_view("bullet")) return std::make_shared<TriangleMesh>(triangles);
    struct Both {
        Physics physics;
        std::optional<BulletCollision> collision;
    };
    const auto both = std::make_shared<Both>();
    if (!triangles.empty()) both->physics.add_mesh(triangles);
    return {both, &both->collision.emplace(both->physics.world)};
}

}  // namespace lunge::test
