#pragma once

#include <memory>

#include "lunge/collide/collision.hpp"

class btCollisionObject;
class btCollisionWorld;

namespace lunge {

/// A Bullet world as Lunge's solid geometry. Meshes, boxes and hulls are exact, without their margins, and round
/// shapes are faceted. Ghosts and other objects with no contact response are left out.
/// Bullet does not see the actors: a body that moves into one pushes or crushes it, as a platform does.
class BulletCollision final : public Collision {
public:
    struct Options {
        int groups = -1;  ///< The collision groups that are solid.
        SurfaceId (*surface_of)(const btCollisionObject& object) = nullptr;
    };

    /// The world must outlive this.
    explicit BulletCollision(btCollisionWorld& world) : BulletCollision(world, Options{}) {}
    BulletCollision(btCollisionWorld& world, const Options& options);
    BulletCollision(const BulletCollision&) = delete;
    BulletCollision& operator=(const BulletCollision&) = delete;
    ~BulletCollision() override;

    /// Once a tick, after Bullet has stepped and before Lunge does. It takes in objects that were added, moved or
    /// removed. Nothing in Bullet's world may change between this and the queries.
    void update();

    /// The object that a hit or an event names, or null for one that is static or gone.
    [[nodiscard]] btCollisionObject* object_of(ColliderId collider) const;

    /// Pushes a rigid body toward `velocity` at `point`, by an impulse of at most `most_impulse`, in newton seconds.
    /// Call it for a `pushed` event, or a `WallHit`. The push is level with the centre of mass, so it topples nothing.
    void push(ColliderId collider, Vec3 point, Vec3 velocity, float most_impulse);

    void gather(const Bounds& region, std::vector<Face>& faces) const override;
    [[nodiscard]] std::optional<RayHit> raycast(Vec3 from, Vec3 to) const override;
    [[nodiscard]] Vec3 motion(ColliderId collider, Vec3 point) const override;

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

}  // namespace lunge
