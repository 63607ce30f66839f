#pragma once

#include "lunge/sim/world.hpp"

namespace lunge {

/// What a raycast, a sweep or an overlap can meet. Corpses are never met.
struct QueryFilter {
    ActorId ignore{};               ///< Such as the one who shoots.
    std::optional<Team> hurt_by{};  ///< Only the actors that this team can hurt.
    bool actors = true;
    bool solids = true;  ///< The level, platforms, colliders and the host's own collision.
};

struct QueryHit {
    float fraction = 0;  ///< Of the way that is free, from 0 to 1. It is 0 for a start inside an actor.
    Vec3 point{};        ///< On what was met.
    Vec3 normal{};
    ActorId actor{};  ///< Null for a solid.
    ColliderId collider = fixed_collider;
    SurfaceId surface = 0;
    std::uint64_t user = no_user;  ///< Of the actor or the collider.
};

/// A host's questions about a world, between its steps. The answers are always about the world as it now is, and asking
/// changes nothing in it. Parts and systems have the same in `Context`.
///
/// The first question after a step costs a pass over the actors, so keep one query and ask it many. It holds working
/// memory: give each thread its own. The world must outlive it. A question whose numbers are not finite finds nothing.
class Query {
public:
    explicit Query(const World& world);
    explicit Query(World&& world) = delete;
    Query(Query&& other) noexcept;
    Query& operator=(Query&& other) noexcept;
    ~Query();

    /// The first actor or solid between two points.
    [[nodiscard]] std::optional<QueryHit> raycast(Vec3 from, Vec3 to, const QueryFilter& filter = {});

    /// The first that an upright capsule meets on a straight move; in 2D, a box. Its height is at least its width.
    [[nodiscard]] std::optional<QueryHit> sweep(const CapsuleShape& shape, Vec3 feet, Vec3 move,
                                                const QueryFilter& filter = {});
    [[nodiscard]] std::optional<QueryHit> sweep_sphere(Vec3 center, float radius, Vec3 move,
                                                       const QueryFilter& filter = {}) {
        return sweep({radius, 2 * radius}, center - up(radius), move, filter);
    }

    /// The actors whose bodies touch a sphere, a box or a zone, in the order of their slots.
    [[nodiscard]] std::vector<ActorId> overlap(Vec3 center, float radius, const QueryFilter& filter = {});
    [[nodiscard]] std::vector<ActorId> overlap(const Bounds& box, const QueryFilter& filter = {});
    [[nodiscard]] std::vector<ActorId> overlap(const Zone& zone, const QueryFilter& filter = {});

    /// Whether a body would overlap no solid there.
    [[nodiscard]] bool fits(const CapsuleShape& shape, Vec3 feet);

    /// How far over the ground under their middle a body's feet are, on a slope with this normal.
    [[nodiscard]] float clearance(const CapsuleShape& shape, Vec3 normal);

    /// Whether a body would touch a hazard, where that now is, on a straight move from `feet`.
    [[nodiscard]] bool meets_hazard(const CapsuleShape& shape, Vec3 feet, Vec3 move = {});

    /// The zones that hold a point, or that a living actor touches, in the order of `Level::zones`.
    [[nodiscard]] std::vector<const Zone*> zones_at(Vec3 point);
    [[nodiscard]] std::vector<const Zone*> zones_of(ActorId actor);

private:
    struct Memory;

    const World* world_;
    std::unique_ptr<Memory> memory_;
};

}  // namespace lunge
