#pragma once

#include "lunge/sim/context.hpp"

namespace lunge {

/// The world, as a system sees it.
class Tick : public Context {
public:
    Tick(World::Data& world, Worker& worker, std::vector<std::byte>& rows);

    /// All that has been queued in this tick before the system ran.
    [[nodiscard]] std::span<const Effect> effects() const;
    /// All that has been emitted in this tick before the system ran.
    [[nodiscard]] std::span<const Event> events() const;

    /// By slot, the dead too. A spawn ends the life of this span.
    [[nodiscard]] std::span<const Actor> actors() const;

    /// As for a `World`.
    [[nodiscard]] std::span<const ActorId> cast() const;
    /// Unlike `find`, it gives the dead too.
    [[nodiscard]] const Actor* find_actor(ActorId id) const;
    [[nodiscard]] std::string_view state_of(const Actor& actor, Machine machine) const;
    template <class T>
    [[nodiscard]] const T* tuning(const Actor& actor) const {
        return static_cast<const T*>(tuning_of(actor, class_id_of<T>));
    }
    template <class T>
    [[nodiscard]] const typename T::Kept* kept(const Actor& actor) const {
        return reinterpret_cast<const typename T::Kept*>(kept_bytes(actor, class_id_of<T>));
    }
    template <class T>
    [[nodiscard]] const typename T::Active* active(const Actor& actor) const {
        return reinterpret_cast<const typename T::Active*>(active_bytes(actor, T::machine, class_id_of<T>));
    }

    /// The world's own generator.
    [[nodiscard]] Random& random();

    /// Whether a body would overlap no surface there.
    [[nodiscard]] bool fits(const CapsuleShape& shape, Vec3 feet) const;

    /// Adds an actor at once, though searches find it only from the next tick. Returns null if it is refused.
    ActorId spawn(const Spawn& spawn, std::uint32_t spawner = 0);

    /// Queues an effect for one actor's parts; or with no actor, for the world.
    template <Plain Payload>
    void send(ActorId target, const Payload& payload) {
        queue({target, payload});
    }

    /// Takes a hit through its victim's pipeline at once, for a system that needs the verdict. What lands is delivered
    /// with the tick's other effects.
    IncomingHit::Verdict hit(ActorId victim, ActorId by, const Damage& damage);

    /// If the world watches that actor, gives a reason. Otherwise `words` is not called.
    template <class Words>
    void explain(ActorId actor, Name about, Words words) const {
        if (is_watched(actor)) add_reason({about, words()});
    }

    /// Queues an effect that every system finds in `effects` in the next tick.
    template <Plain Payload>
    void post(const Payload& payload) {
        hold({Effect::Audience::systems, {}, {}, payload});
    }

    /// The first outcome stands. `way_on` is what `World::way_on` then gives.
    void end_game(Outcome outcome, NameId way_on = {});

    /// The system's own array. Adding to it ends the life of this span.
    template <class T>
    [[nodiscard]] std::span<typename T::Row> rows(const T& /*system*/) {
        return {reinterpret_cast<typename T::Row*>(rows_->data()), rows_->size() / sizeof(typename T::Row)};
    }

    template <class T>
    void add_row(const T& /*system*/, const typename T::Row& row) {
        rows_->resize(rows_->size() + sizeof row);
        std::memcpy(&(*rows_)[rows_->size() - sizeof row], &row, sizeof row);
    }

    /// Calls `update` with each row in order, and drops those for which it returns false.
    template <class T, class Update>
    void update_rows(const T& system, Update update) {
        const std::span<typename T::Row> all = rows(system);
        std::size_t count = 0;
        for (typename T::Row& row : all) {
            if (update(row)) all[count++] = row;
        }
        rows_->resize(count * sizeof(typename T::Row));
    }

private:
    void hold(const Effect& effect);
    [[nodiscard]] bool is_watched(ActorId actor) const;
    void add_reason(Reason reason) const;
    [[nodiscard]] const void* tuning_of(const Actor& actor, std::uint32_t class_id) const;
    [[nodiscard]] const std::byte* kept_bytes(const Actor& actor, std::uint32_t class_id) const;
    [[nodiscard]] const std::byte* active_bytes(const Actor& actor, Machine machine, std::uint32_t class_id) const;

    std::vector<std::byte>* rows_;
};

}  // namespace lunge
