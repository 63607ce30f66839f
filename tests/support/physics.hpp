#pragma once

#include <btBulletDynamicsCommon.h>

#include <memory>
#include <span>

#include "lunge/bullet/bullet_collision.hpp"

namespace lunge::test {

/// A Bullet world that owns what is put in it.
class Physics {
public:
    /// With a mass of 0 it is static.
    btRigidBody& add(std::unique_ptr<btCollisionShape> shape, Vec3 position, float mass = 0);
    btRigidBody& add_mesh(std::span<const Triangle> triangles);

private:
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    std::vector<std::unique_ptr<btTriangleMesh>> meshes_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;

public:
    btDiscreteDynamicsWorld world{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

}  // namespace lunge::test
