#include "bullet_roamers.hpp"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletCollisionCommon.h>

#include <deque>

#include "lunge/move/jump.hpp"
#include "lunge/move/move.hpp"

namespace lunge::bench {
namespace {

btVector3 to_bullet(Vec3 v) {
    return {v.x, v.y, v.z};
}

// Each ghost is paired with the level once, by hand, so the broad phase has no upkeep to do. The controller asks
// it to move a box in every recovery step.
class IdleBroadphase : public btSimpleBroadphase {
public:
    IdleBroadphase() : btSimpleBroadphase(2 * roamer_count) {}
    void setAabb(btBroadphaseProxy* /*proxy*/, const btVector3& /*low*/, const btVector3& /*high*/,
                 btDispatcher* /*dispatcher*/) override {}
};

struct Character {
    btPairCachingGhostObject ghost;
    std::optional<btKinematicCharacterController> controller;
    Random random;
    btVector3 start;
};

}  // namespace

struct BulletRoamers::Scene {
    explicit Scene(const Arena& arena)
        : body(*arena.rules.kinds().front().parts.find<Body>()),
          move(*arena.rules.kinds().front().parts.find<Move>()),
          jump_speed(std::sqrt(2 * move.gravity * arena.rules.kinds().front().parts.find<Jump>()->height)),
          tick_rate(arena.rules.tick_rate()),
          bottom(arena.bottom) {}

    Body body;
    Move move;
    float jump_speed;
    int tick_rate;
    float bottom;
    int tick = 0;

    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    IdleBroadphase broadphase;
    btTriangleMesh triangles;
    std::optional<btBvhTriangleMeshShape> level_shape;
    btCollisionObject level;
    btCapsuleShape capsule{body.radius, body.height - 2 * body.radius};
    std::deque<Character> characters;
    btCollisionWorld world{&dispatcher, &broadphase, &configuration};
};

BulletRoamers::BulletRoamers(const Arena& arena, std::uint64_t seed) : scene_(std::make_unique<Scene>(arena)) {
    Scene& scene = *scene_;
    for (const Triangle& triangle : arena.rules.level().triangles) {
        scene.triangles.addTriangle(to_bullet(triangle.a), to_bullet(triangle.b), to_bullet(triangle.c));
    }
    scene.level.setCollisionShape(&scene.level_shape.emplace(&scene.triangles, true));
    scene.world.addCollisionObject(&scene.level, btBroadphaseProxy::StaticFilter, btBroadphaseProxy::CharacterFilter);
    scene.world.getDispatchInfo().m_allowedCcdPenetration = 0.0001F;

    Random seeds{seed};
    for (const Spawn& spawn : arena.starts) {
        Character& character = scene.characters.emplace_back();
        character.random = {seeds.next()};
        character.start = to_bullet(spawn.position + up(scene.body.height / 2));
        character.ghost.setCollisionShape(&scene.capsule);
        character.ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        auto& controller =
            character.controller.emplace(&character.ghost, &scene.capsule, scene.body.step_height, btVector3(0, 1, 0));
        controller.setGravity({0, -scene.move.gravity, 0});
        controller.setFallSpeed(scene.move.max_fall_speed);
        controller.setMaxSlope(btRadians(scene.body.max_slope));
        controller.setMaxPenetrationDepth(0.01F);
        // Making the controller has laid the ghost on its side.
        character.ghost.setWorldTransform(btTransform(btQuaternion::getIdentity(), character.start));
        scene.world.addCollisionObject(&character.ghost, btBroadphaseProxy::CharacterFilter,
                                       btBroadphaseProxy::StaticFilter);
        character.ghost.addOverlappingObjectInternal(scene.level.getBroadphaseHandle());
    }
}

BulletRoamers::~BulletRoamers() {
    for (Character& character : scene_->characters) {
        character.ghost.removeOverlappingObjectInternal(scene_->level.getBroadphaseHandle(), &scene_->dispatcher);
    }
}

void BulletRoamers::step() {
    constexpr float jumps_per_second = 0.75F;  // as the roamer
    Scene& scene = *scene_;
    const float dt = 1 / static_cast<float>(scene.tick_rate);
    const bool new_headings = scene.tick++ % scene.tick_rate == 0;
    for (Character& character : scene.characters) {
        btKinematicCharacterController& controller = *character.controller;
        if (new_headings) {
            controller.setWalkDirection(
                to_bullet(direction_of(character.random.between(0, 360)) * scene.move.speed * dt));
        }
        if (controller.onGround() && character.random.unit() < jumps_per_second * dt) {
            controller.jump({0, scene.jump_speed, 0});
        }
        controller.updateAction(&scene.world, dt);
        if (character.ghost.getWorldTransform().getOrigin().y() < scene.bottom) controller.warp(character.start);
    }
}

std::vector<Vec3> BulletRoamers::positions() const {
    std::vector<Vec3> feet;
    for (const Character& character : scene_->characters) {
        const btVector3& center = character.ghost.getWorldTransform().getOrigin();
        feet.push_back({center.x(), center.y() - scene_->body.height / 2, center.z()});
    }
    return feet;
}

}  // namespace lunge::bench
