#pragma once

#include "lunge/core/function_ref.hpp"
#include "lunge/sim/query.hpp"

namespace lunge {

struct Worker;

namespace detail {

/// Its address tells one class from any other, even one of the same name in another file.
template <class T>
inline const void* const class_tag = &class_tag<T>;

}  // namespace detail

/// What a hook may see and do while a tick runs. It sees other actors as they were before the phase, and acts on
/// them only through effects, which is why threads cannot change a result.
class Context {
public:
    /// This tick's length in seconds: on the actor's clock for a part, on the world's for a system.
    const float dt;

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Collision& collision() const;
    [[nodiscard]] bool is_2d() const { return is_2d_; }

    /// How far over the ground under their middle a body's feet are, on a slope with this normal.
    [[nodiscard]] float clearance(const CapsuleShape& shape, Vec3 normal) const;

    /// Seconds on the world's clock.
    [[nodiscard]] double time() const;

    /// In the order of their ids.
    [[nodiscard]] std::span<const Collider> colliders() const;

    /// Whether `test` holds for any collider whose `reach` touches a region. They are tried in no fixed order.
    [[nodiscard]] bool any_collider_in(const Bounds& region, FunctionRef<bool(const Collider&)> test) const;

    /// Visits, in the order of `Level::zones`, each zone that touches a region at some time in its motion.
    void for_each_zone_near(const Bounds& region, FunctionRef<void(const Zone&)> visit) const;

    /// The first zone that holds a point, or that a body touches, and that has this name or tag; or null.
    [[nodiscard]] const Zone* find_zone(std::string_view name_or_tag, Vec3 point) const;
    [[nodiscard]] const Zone* find_zone(std::string_view name_or_tag, const Presence& body) const;

    /// Whether a body touches a zone now.
    [[nodiscard]] bool touches(const Presence& body, const Zone& zone) const;
    /// Whether it came to touch the zone in this tick, however briefly. Ask after the motors have run.
    [[nodiscard]] bool ran_into(const Presence& body, const Zone& zone) const;

    /// A body below this dies.
    [[nodiscard]] float fatal_height() const;

    /// Whether a body would touch a hazard, where that now is, on a straight move from `feet`.
    [[nodiscard]] bool meets_hazard(const CapsuleShape& shape, Vec3 feet, Vec3 move = {}) const;

    /// Changes whenever a collider or a system's array may have, so `scratch` can keep what it worked out from them.
    [[nodiscard]] std::uint64_t revision() const;

    /// A system's array.
    template <class T>
    [[nodiscard]] std::span<const typename T::Row> rows_of() const {
        const std::span<const std::byte> bytes = row_bytes(class_id_of<T>);
        return {reinterpret_cast<const typename T::Row*>(bytes.data()), bytes.size() / sizeof(typename T::Row)};
    }

    /// What slow zones multiply the clock of something at that point by.
    [[nodiscard]] float time_scale_at(Vec3 point) const;

    /// Null unless that actor is alive.
    [[nodiscard]] const Presence* find(ActorId id) const {
        return id && id.slot < presences_.size() && presences_[id.slot].id == id ? &presences_[id.slot] : nullptr;
    }

    /// Whether another actor is in a state, of any machine: `self.is_in<Dash>(*target)`.
    template <class T>
    [[nodiscard]] bool is_in(const Presence& other) const {
        return is_in(other, T::machine, class_id_of<T>);
    }

    // As for a `Query`. A part's own body is met too, unless the filter ignores it.
    [[nodiscard]] std::optional<QueryHit> raycast(Vec3 from, Vec3 to, const QueryFilter& filter) const;
    [[nodiscard]] std::optional<QueryHit> sweep(const CapsuleShape& shape, Vec3 feet, Vec3 move,
                                                const QueryFilter& filter) const;
    [[nodiscard]] std::optional<QueryHit> sweep_sphere(Vec3 center, float radius, Vec3 move,
                                                       const QueryFilter& filter) const {
        return sweep({radius, 2 * radius}, center - up(radius), move, filter);
    }

    // What a search returns is good until the hook returns.

    [[nodiscard]] std::span<const Presence* const> overlap(Vec3 center, float radius,
                                                           const QueryFilter& filter = {}) const;
    [[nodiscard]] std::span<const Presence* const> overlap(const Bounds& box, const QueryFilter& filter = {}) const;
    [[nodiscard]] std::span<const Presence* const> overlap(const Zone& zone, const QueryFilter& filter = {}) const;

    /// The living whose bodies touch a region, or touched it during their last move.
    [[nodiscard]] std::span<const Presence* const> find_near(const Bounds& region) const;

    /// Those of them that `team` can hurt. One on no team finds itself.
    [[nodiscard]] std::span<const Presence* const> find_targets(Team team, const Bounds& region) const;

    /// The living players, of any team.
    [[nodiscard]] std::span<const Presence* const> find_players() const;

    /// The living that `team` hunts, within `range` of a position. Nobody hunts those on no team.
    [[nodiscard]] std::span<const Presence* const> find_foes(Team team, Vec3 position, float range) const;

    /// The nearest of those for which `accept` holds, or null. It asks about few of them, and in no fixed order.
    [[nodiscard]] const Presence* find_nearest_foe(Team team, Vec3 position, float range,
                                                   FunctionRef<bool(const Presence&)> accept) const;

    void emit(const Event& event);
    void queue(const Effect& effect);

    /// Working memory of any class, made on first use for each thread. It is no part of the world,
    /// so nothing that is left in it may change a result.
    template <class T>
    [[nodiscard]] T& scratch() const {
        std::shared_ptr<void>& slot = scratch_slot(detail::class_tag<T>);
        if (!slot) slot = std::make_shared<T>();
        return *static_cast<T*>(slot.get());
    }

protected:
    Context(World::Data& world, Worker& worker, float seconds);

    [[nodiscard]] World::Data& world() const { return world_; }
    [[nodiscard]] Worker& worker() const { return worker_; }

private:
    [[nodiscard]] bool is_in(const Presence& other, Machine machine, std::uint32_t class_id) const;
    [[nodiscard]] std::shared_ptr<void>& scratch_slot(const void* tag) const;
    [[nodiscard]] std::span<const std::byte> row_bytes(std::uint32_t class_id) const;

    World::Data& world_;
    Worker& worker_;
    const Rules& rules_;
    const std::vector<Presence>& presences_;  // by slot
    bool is_2d_;
};

}  // namespace lunge
