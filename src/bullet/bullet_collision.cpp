#include "lunge/bullet/bullet_collision.hpp"

#include <BulletDynamics/Dynamics/btRigidBody.h>

#include "bullet/shape_triangles.hpp"

namespace lunge {
namespace {

struct Solid {
    btCollisionObject* object = nullptr;
    int broadphase_id = 0;  ///< Bullet gives a new one each time that an object is added.
    ColliderId id = fixed_collider;
    SurfaceId surface = 0;
    btTransform place = btTransform::getIdentity();
    btTransform last_place = btTransform::getIdentity();
    bool present = false;
};

template <class Visit>
class EachProxy final : public btBroadphaseAabbCallback {
public:
    explicit EachProxy(Visit visit) : visit_(visit) {}

    bool process(const btBroadphaseProxy* proxy) override {
        visit_(*proxy);
        return true;
    }

private:
    Visit visit_;
};

template <class Visit>
class EachFace final : public ShapeTriangles::Visitor {
public:
    EachFace(const Solid& solid, Visit& visit) : solid_(solid), visit_(visit) {}

    void visit(const Triangle& triangle) override {
        const Face face{{triangle.a, triangle.b, triangle.c, solid_.surface}, triangle.normal(), solid_.id};
        if (face.normal != Vec3{}) visit_(face);
    }

private:
    const Solid& solid_;
    Visit& visit_;
};

// No point of it has moved farther than this.
float travel_of(const Solid& solid) {
    if (solid.place == solid.last_place) return 0;
    btVector3 center;
    btScalar radius = 0;
    solid.object->getCollisionShape()->getBoundingSphere(center, radius);
    const btMatrix3x3 turn = solid.place.getBasis() - solid.last_place.getBasis();
    const btScalar swing = btSqrt(turn[0].length2() + turn[1].length2() + turn[2].length2()) * radius;
    return static_cast<float>((solid.place * center).distance(solid.last_place * center) + swing);
}

}  // namespace

struct BulletCollision::Data {
    [[nodiscard]] bool is_solid(const btCollisionObject& object) const {
        const btBroadphaseProxy* proxy = object.getBroadphaseHandle();
        return object.hasContactResponse() && proxy != nullptr &&
               (proxy->m_collisionFilterGroup & options.groups) != 0 &&
               object.getInternalType() != btCollisionObject::CO_GHOST_OBJECT &&
               !object.getCollisionShape()->isSoftBody();
    }

    void take_in(btCollisionObject& object) {
        Solid& solid = solids[&object];
        const bool is_fixed = object.isStaticObject() && !object.isKinematicObject();
        const int broadphase_id = object.getBroadphaseHandle()->getUid();
        if (solid.object == nullptr || solid.broadphase_id != broadphase_id ||
            is_fixed != (solid.id == fixed_collider)) {
            moving.erase(solid.id);
            solid = {&object, broadphase_id, is_fixed ? fixed_collider : ++last_id, 0, object.getWorldTransform()};
            if (!is_fixed) moving[solid.id] = &solid;
        }
        solid.last_place = is_fixed ? object.getWorldTransform() : solid.place;
        solid.place = object.getWorldTransform();
        solid.surface = options.surface_of != nullptr ? options.surface_of(object) : 0;
        solid.present = true;
        shapes.prepare(*object.getCollisionShape());
        if (const float travel = travel_of(solid); travel > 0) {
            world.updateSingleAabb(&object);
            longest_travel = std::max(longest_travel, travel);
        }
    }

    // Only the broad phase's box test is used, because its ray test is not safe on several threads.
    template <class Visit>
    void for_each_face(ShapeQuery query, Visit visit) const {
        if (!is_finite(query.region.min) || !is_finite(query.region.max)) return;
        const Bounds wide = query.region.grown(query.ray ? 0 : longest_travel);
        EachProxy each_proxy([&](const btBroadphaseProxy& proxy) {
            const auto found = solids.find(static_cast<const btCollisionObject*>(proxy.m_clientObject));
            if (found == solids.end()) return;
            const Solid& solid = found->second;
            ShapeQuery own = query;
            if (!query.ray) own.region = query.region.grown(travel_of(solid));
            EachFace each_face(solid, visit);
            shapes.find(*solid.object->getCollisionShape(), solid.place, own, each_face);
        });
        world.getBroadphase()->aabbTest(to_bullet(wide.min), to_bullet(wide.max), each_proxy);
    }

    [[nodiscard]] const Solid* find(ColliderId id) const {
        const auto found = moving.find(id & ~host_collider_bit);
        return found != moving.end() ? found->second : nullptr;
    }

    btCollisionWorld& world;
    Options options;
    ShapeTriangles shapes{};
    std::unordered_map<const btCollisionObject*, Solid> solids{};
    std::unordered_map<ColliderId, const Solid*> moving{};
    ColliderId last_id = fixed_collider;
    float longest_travel = 0;
};

BulletCollision::BulletCollision(btCollisionWorld& world, const Options& options)
    : data_(std::make_unique<Data>(Data{world, options})) {
    update();
}

BulletCollision::~BulletCollision() = default;

void BulletCollision::update() {
    Data& data = *data_;
    data.longest_travel = 0;
    for (auto& entry : data.solids) entry.second.present = false;
    const btCollisionObjectArray& objects = data.world.getCollisionObjectArray();
    for (int index = 0; index < objects.size(); ++index) {
        if (data.is_solid(*objects[index])) data.take_in(*objects[index]);
    }
    std::erase_if(data.moving, [](const auto& entry) { return !entry.second->present; });
    std::erase_if(data.solids, [](const auto& entry) { return !entry.second.present; });
    data.shapes.drop_unused();
}

btCollisionObject* BulletCollision::object_of(ColliderId collider) const {
    const Solid* solid = data_->find(collider);
    return solid != nullptr ? solid->object : nullptr;
}

void BulletCollision::push(ColliderId collider, Vec3 point, Vec3 velocity, float most_impulse) {
    btCollisionObject* object = object_of(collider);
    btRigidBody* body = object != nullptr ? btRigidBody::upcast(object) : nullptr;
    if (body == nullptr || body->getInvMass() <= 0 || !is_finite(point) || !is_finite(velocity)) return;
    const btVector3 heading = to_bullet(normalized(velocity));
    const btVector3 arm = to_bullet(flat(point - from_bullet(body->getCenterOfMassPosition())));
    const btScalar lacking = length(velocity) - body->getVelocityInLocalPoint(arm).dot(heading);
    if (lacking <= 0 || heading.isZero()) return;
    const btScalar needed = lacking / body->computeImpulseDenominator(body->getCenterOfMassPosition() + arm, heading);
    body->activate();
    body->applyImpulse(heading * std::min<btScalar>(needed, most_impulse), arm);
}

void BulletCollision::gather(const Bounds& region, std::vector<Face>& faces) const {
    data_->for_each_face({region}, [&faces](const Face& face) { faces.push_back(face); });
}

std::optional<RayHit> BulletCollision::raycast(Vec3 from, Vec3 to) const {
    std::optional<RayHit> first;
    if (!is_finite(from) || !is_finite(to)) return first;
    data_->for_each_face({Bounds{from, from}.include(to), true, from, to}, [&](const Face& face) {
        const std::optional<RayHit> hit = face.raycast(from, to);
        if (hit && (!first || hit->fraction < first->fraction)) first = hit;
    });
    return first;
}

Vec3 BulletCollision::motion(ColliderId collider, Vec3 point) const {
    const Solid* solid = data_->find(collider);
    if (solid == nullptr) return {};
    const btVector3 shift = solid->place.getOrigin() - solid->last_place.getOrigin();
    if (solid->place.getBasis() == solid->last_place.getBasis()) return from_bullet(shift);
    const btVector3 arm = to_bullet(point) - solid->last_place.getOrigin();
    return from_bullet(shift + (solid->place.getBasis() * (arm * solid->last_place.getBasis()) - arm));
}

}  // namespace lunge
