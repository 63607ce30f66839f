#pragma once

#include "lunge/sim/event.hpp"
#include "lunge/sim/reason.hpp"
#include "lunge/sim/rules.hpp"

namespace lunge {

enum class Outcome : std::uint32_t { playing, won, lost };

/// Gives an actor its intent, from this tick until the next control. A brain keeps the stick, look and buttons.
struct Control {
    ActorId actor;
    Intent intent;
};

/// All that a host does to a world. The same inputs always give the same game.
struct Inputs {
    std::span<const Control> controls{};
    std::span<const Spawn> spawns{};  ///< They appear as the tick ends, each with a `spawned` event.
    std::span<const ActorId> removals{};
    std::span<const ColliderChange> colliders{};         ///< They change as the tick begins.
    std::span<const std::uint64_t> collider_removals{};  ///< By `user`, before those changes.
    std::span<const Effect> effects{};                   ///< Such as `Damage` or `Relocate`, ahead of the tick's own.
};

/// A modifier that is in force. Its `seconds` are those that it has left.
struct ActiveModifier {
    ActorId actor;
    Modifier modifier;
};

/// A copy of a world's state. Filling the same one again allocates nothing. It is not a file format.
class Snapshot {
public:
    [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }

private:
    friend class World;
    std::vector<std::byte> bytes_;
    std::optional<Rules> rules_;
};

/// All that changes during play.
class World {
public:
    /// The actors take the first slots, in order. A host's own collision is solid as well as the level. It must
    /// outlive the world and its copies, and it is in no snapshot, hash or save.
    World(const Rules& rules, std::uint64_t seed, std::span<const Spawn> actors = {}, const Collision* host = nullptr);
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    /// Runs one tick. Its events last until the next, as do the pointers and spans that the functions below return.
    std::span<const Event> step(const Inputs& inputs = {}, Executor* executor = nullptr);

    /// What the last `step` returned; before the first, the spawning of the first actors.
    [[nodiscard]] std::span<const Event> events() const;

    /// From the next tick this actor's parts give their reasons; or with no actor, none do. It is no part of the state.
    void watch(ActorId actor);
    /// Those of the last tick.
    [[nodiscard]] std::span<const Reason> reasons() const;

    void snapshot(Snapshot& into) const;

    /// Returns false, and changes nothing, if the snapshot is empty or of a world with other rules.
    bool restore(const Snapshot& snapshot);

    /// Of every byte of the state.
    [[nodiscard]] std::uint64_t hash() const;

    [[nodiscard]] const Rules& rules() const;
    [[nodiscard]] std::uint64_t tick() const;
    /// Seconds on the world's clock, which runs at its time scale.
    [[nodiscard]] double time() const;
    /// That scale in the last tick, with all that slowed or stopped it.
    [[nodiscard]] float time_scale() const;
    /// What slow zones multiply the clock of something at that point by.
    [[nodiscard]] float time_scale_at(Vec3 point) const;
    [[nodiscard]] Outcome outcome() const;
    /// Once the game is won: the `next` of the goal or the trigger that won it, if that has one.
    [[nodiscard]] NameId way_on() const;
    /// Whether that one of `Level::zones` is a pickup that has been taken.
    [[nodiscard]] bool is_taken(std::size_t zone) const;

    /// All that is solid, where it now is.
    [[nodiscard]] const Collision& collision() const;

    /// In the order of their ids.
    [[nodiscard]] std::span<const Collider> colliders() const;
    [[nodiscard]] const Collider* find_collider(ColliderId id) const;

    /// By slot. A free slot's `id` is null.
    [[nodiscard]] std::span<const Actor> actors() const;
    [[nodiscard]] const Actor* find(ActorId id) const;

    /// By place in `Setup::cast`, and so in `Scene::actors`: the actor that is that member, or was until it left the
    /// world. A save that is loaded into an edited scene keeps its actors' slots, so find a scene's actors here.
    [[nodiscard]] std::span<const ActorId> cast() const;

    /// The first actor with this `user`, by a search of them all.
    [[nodiscard]] const Actor* find_user(std::uint64_t user) const;

    /// What other actors know of a living actor, as it now is.
    [[nodiscard]] Presence presence_of(const Actor& actor) const;

    /// The label of the state that a machine is in. It is empty when the machine is in none.
    [[nodiscard]] std::string_view state_of(const Actor& actor, Machine machine) const;

    /// What that state's `progress` hook gives, from 0 to 1; or with none, 0.
    [[nodiscard]] float progress_of(const Actor& actor, Machine machine) const;

    /// An actor's tuning for a part, with its modifiers; or null if its kind lacks the part.
    template <class T>
    [[nodiscard]] const T* tuning(const Actor& actor) const {
        return static_cast<const T*>(tuning_of(actor, class_id_of<T>));
    }
    [[nodiscard]] std::span<const ActiveModifier> modifiers_of(const Actor& actor) const;

    /// An actor's data for a part, or null if its kind lacks the part.
    template <class T>
    [[nodiscard]] const typename T::Kept* kept(const Actor& actor) const {
        return reinterpret_cast<const typename T::Kept*>(kept_bytes(actor, class_id_of<T>));
    }

    /// The same, for a part whose class is not known.
    [[nodiscard]] const std::byte* kept_bytes(const Actor& actor, const PartType& part) const {
        return kept_bytes(actor, part.class_id);
    }

    /// A state's data, or null unless the actor is in that state.
    template <class T>
    [[nodiscard]] const typename T::Active* active(const Actor& actor) const {
        return reinterpret_cast<const typename T::Active*>(active_bytes(actor, T::machine, class_id_of<T>));
    }

    /// A system's array.
    template <class T>
    [[nodiscard]] std::span<const typename T::Row> rows() const {
        const std::span<const std::byte> bytes = row_bytes(class_id_of<T>);
        return {reinterpret_cast<const typename T::Row*>(bytes.data()), bytes.size() / sizeof(typename T::Row)};
    }

    struct Data;

private:
    friend struct detail::Access;

    [[nodiscard]] const void* tuning_of(const Actor& actor, std::uint32_t class_id) const;
    [[nodiscard]] const std::byte* kept_bytes(const Actor& actor, std::uint32_t class_id) const;
    [[nodiscard]] const std::byte* active_bytes(const Actor& actor, Machine machine, std::uint32_t class_id) const;
    [[nodiscard]] std::span<const std::byte> row_bytes(std::uint32_t class_id) const;

    std::unique_ptr<Data> data_;
};

}  // namespace lunge
