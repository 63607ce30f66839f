// What only the Bullet adapter does. The motor's own tests run on it too: see tests/CMakeLists.txt.

#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <gtest/gtest.h>

#include "lunge/collide/shapes.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "support/physics.hpp"
#include "support/skirmish.hpp"
#include "support/threads.hpp"

namespace lunge::test {
namespace {

// A scout on a floor that only Bullet has.
struct Hosted {
    explicit Hosted(float floor_height = 0)
        : floor(physics.add(std::make_unique<btBoxShape>(btVector3(40, 0.5F, 40)), up(floor_height - 0.5F))),
          collision(physics.world, {.surface_of =
                                        [](const btCollisionObject& object) {
                                            return static_cast<SurfaceId>(object.getUserIndex() + 1);
                                        }}),
          world(value_of(Rules::build({standard_catalog(), {}, {value_of(builtin_kind("scout"))}})), 1,
                std::array{Spawn{.position = up(floor_height)}}, &collision) {}

    void step(Vec2 move = {}) {
        physics.world.stepSimulation(1.0F / 60, 0);
        collision.update();
        const Control control{actor().id, {move}};
        for (const Event& event : world.step({.controls = {&control, 1}})) {
            if (event.type == events::pushed)
                collision.push(event.collider, event.position, -event.normal * event.amount, 10);
        }
    }
    [[nodiscard]] const Actor& actor() const { return world.actors().front(); }

    Physics physics;
    btRigidBody& floor;
    BulletCollision collision;
    World world;
};

std::unique_ptr<btBoxShape> cube() {
    return std::make_unique<btBoxShape>(btVector3(0.5F, 0.5F, 0.5F));
}

TEST(Bullet, ALightCrateIsPushedSmoothlyAndAHeavyOneIsAWall) {
    for (const float mass : {20.0F, 2000.0F}) {
        Hosted game;
        const btRigidBody& crate = game.physics.add(cube(), {0, 0.5F, -2}, mass);
        for (int tick = 0; tick < 120; ++tick) game.step({0, 1});
        for (int tick = 0; tick < 60; ++tick) {
            game.step({0, 1});
            ASSERT_NEAR(-game.actor().moved.z * 60, mass < 100 ? 3 : 0, 0.15F) << mass;
        }
        EXPECT_NEAR(crate.getCenterOfMassPosition().z(), game.actor().position().z - 0.85F, 0.03F);
        EXPECT_NEAR(crate.getCenterOfMassPosition().y(), 0.5F, 0.01F);
        EXPECT_TRUE(game.actor().alive);
    }
}

TEST(Bullet, AKinematicBodyCarriesItsRiderUntilItIsRemoved) {
    Hosted game;
    game.floor.setCollisionFlags(game.floor.getCollisionFlags() | btCollisionObject::CF_KINEMATIC_OBJECT);
    game.floor.setUserIndex(6);
    game.step();
    for (int tick = 0; tick < 100; ++tick) {
        game.floor.translate({0.05F, 0.02F, 0});
        game.step();
    }
    EXPECT_LT(distance(game.actor().position(), {5, 2, 0}), 0.002F);
    const ColliderId underfoot = game.actor().motor.ground;
    EXPECT_EQ(game.collision.object_of(underfoot), &game.floor);
    EXPECT_EQ(game.actor().motor.ground_surface, 7U);

    game.physics.world.removeRigidBody(&game.floor);
    game.step();
    EXPECT_FALSE(game.actor().motor.grounded);
    EXPECT_EQ(game.collision.object_of(underfoot), nullptr);
}

TEST(Bullet, EverySortOfShapeIsWhereBulletHasIt) {
    const std::array<float, 4> heights{0.5F, 0.5F, 0.5F, 0.5F};
    const std::array<btVector3, 4> corners{{{-2, 0.5F, -2}, {2, 0.5F, -2}, {0, 0.5F, 2}, {0, -1, 0}}};
    btBoxShape child({0.5F, 0.25F, 0.5F});
    auto compound = std::make_unique<btCompoundShape>();
    compound->addChildShape(btTransform(btQuaternion({0, 1, 0}, 0.5F), {0, 0.25F, 0}), &child);
    std::array<std::unique_ptr<btCollisionShape>, 8> shapes{
        cube(),
        std::make_unique<btSphereShape>(0.5F),
        std::make_unique<btCapsuleShape>(0.3F, 0.4F),
        std::make_unique<btCylinderShape>(btVector3(0.5F, 0.5F, 0.5F)),
        std::make_unique<btConvexHullShape>(&corners[0].x(), 4),
        std::make_unique<btStaticPlaneShape>(btVector3(0, 1, 0), 0.5F),
        std::make_unique<btHeightfieldTerrainShape>(2, 2, heights.data(), -1.0F, 1.0F, 1, false),
        std::move(compound)};
    for (std::unique_ptr<btCollisionShape>& shape : shapes) {
        SCOPED_TRACE(shape->getName());
        Physics physics;
        physics.add(std::move(shape), {10, 2, 3});
        const BulletCollision collision(physics.world);
        EXPECT_NEAR(collision.raycast({10.01F, 9, 3.02F}, {10.01F, 0, 3.02F}).value().point.y, 2.5F, 0.01F);
        EXPECT_NEAR(CapsuleMotor().cast(collision, {}, {10, 5, 3}, up(-5)).value().fraction, 0.5F, 0.002F);
    }
}

TEST(Bullet, TriggersAndOtherGroupsAreNotSolid) {
    Physics physics;
    btRigidBody& trigger = physics.add(cube(), {});
    const auto is_solid = [&](int groups) {
        return BulletCollision(physics.world, {groups}).raycast(up(2), {}).has_value();
    };
    EXPECT_TRUE(is_solid(btBroadphaseProxy::StaticFilter));
    EXPECT_FALSE(is_solid(btBroadphaseProxy::DebrisFilter));
    trigger.setCollisionFlags(btCollisionObject::CF_NO_CONTACT_RESPONSE);
    EXPECT_FALSE(is_solid(-1));
}

TEST(Bullet, AFloorFarBelowTheOriginIsNotAFall) {
    Hosted game(-900);
    game.step();
    EXPECT_TRUE(game.actor().alive && game.actor().motor.grounded);
}

TEST(Bullet, EnemiesHuntThroughItOnAnyNumberOfThreads) {
    Scene scene = value_of(scene_from(skirmish()));
    Physics physics;
    physics.add_mesh(scene.setup.level.triangles);
    const BulletCollision collision(physics.world);
    scene.setup.level.navigation_only = true;
    const Rules rules = value_of(Rules::build(scene.setup));
    EXPECT_FALSE(World(rules, 1).collision().raycast(up(), up(-1)));

    std::vector<Spawn> cast;
    std::ranges::transform(scene.actors, std::back_inserter(cast), &SceneActor::spawn);
    World alone(rules, 1, cast, &collision);
    World shared = alone;
    Threads threads(3);
    BusyHost host;
    std::ptrdiff_t hits = 0;
    for (int tick = 0; tick < 200; ++tick) {
        hits += std::ranges::count_if(host.step(alone), [](const Event& event) {
            return event.type == events::damaged && event.actor.slot == 0;
        });
        host.step(shared, &threads);
    }
    EXPECT_GT(hits, 0);
    EXPECT_EQ(alone.hash(), shared.hash());
}

TEST(Bullet, ItsWorldCannotBeRecorded) {
    const Hosted game;
    const TempFolder folder;
    EXPECT_TRUE(Recorder::to_file(folder.path() / "a.rec", game.world)
                    .error()
                    .cause.starts_with("a world with a host's own collision"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace lunge::test
