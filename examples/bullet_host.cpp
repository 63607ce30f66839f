// A character walks in a Bullet world, and pushes a crate across it.

#include <btBulletDynamicsCommon.h>

#include <cstdio>
#include <lunge/bullet/bullet_collision.hpp>
#include <lunge/move/move.hpp>

int main() {
    // Your physics, as it already is.
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btBoxShape floor_shape({20, 0.5F, 20});
    btBoxShape crate_shape({0.5F, 0.5F, 0.5F});
    btVector3 inertia;
    crate_shape.calculateLocalInertia(20, inertia);
    btRigidBody floor(0, nullptr, &floor_shape);
    btRigidBody crate(20, nullptr, &crate_shape, inertia);
    floor.translate({0, -0.5F, 0});
    crate.translate({0, 0.5F, -2});
    btDiscreteDynamicsWorld physics(&dispatcher, &broadphase, &solver, &configuration);
    physics.addRigidBody(&floor);
    physics.addRigidBody(&crate);

    // Lunge gets no level of its own.
    using namespace lunge;
    Kind walker{"walker"};
    walker.parts.set(Move{});
    const Result<Rules> rules = Rules::build({.kinds = {walker}});
    if (!rules) return 1;
    BulletCollision collision(physics);
    const Spawn spawn{.player = true};
    World world(*rules, 1, {&spawn, 1}, &collision);

    const float dt = 1.0F / 60;
    const float strength = 600;  // newtons
    const Control forward{world.actors()[0].id, {.move = {0, 1}}};
    for (int tick = 0; tick < 180; ++tick) {
        physics.stepSimulation(dt, 0);
        collision.update();
        for (const Event& event : world.step({.controls = {&forward, 1}})) {
            if (event.type != events::pushed) continue;
            collision.push(event.collider, event.position, -event.normal * event.amount, strength * dt);
        }
    }
    const float pushed = -2 - crate.getCenterOfMassPosition().z();
    std::printf("The character walked %.1f m, and pushed the crate %.1f m.\n", -world.actors()[0].position().z, pushed);
    return pushed > 3 ? 0 : 1;
}
