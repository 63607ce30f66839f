#pragma once

#include "lunge/sim/event.hpp"
#include "lunge/sim/rules.hpp"

namespace lunge {

enum class Outcome : std::uint32_t { playing, won, lost };

struct Spawn {
    KindId kind = 0;
    Vec3 position{};  ///< One inside a floor or a wall is moved out, as `CapsuleMotor::place` does.
    float yaw = 0;
    float time_scale = 1;
    bool player = false;
    std::uint64_t user = 0;
};

/// Gives an actor its intent, from this tick until the next control. A brain, if it has one, overrules it.
struct Control {
    ActorId actor;
    Intent intent;
};

/// All that a host does to a world. The same inputs always give the same game.
struct Inputs {
    std::span<const Control> controls{};
    std::span<const Spawn> spawns{};  ///< They appear as the tick ends, each with a `spawned` event.
    std::span<const ActorId> removals{};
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
    /// The actors take the first slots, in order.
    World(const Rules& rules, std::uint64_t seed, std::span<const Spawn> actors = {});
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    /// Runs one tick. Its events last until the next, as do the pointers and spans that the functions below return.
    std::span<const Event> step(const Inputs& inputs = {}, Executor* executor = nullptr);

    void snapshot(Snapshot& into) const;

    /// Returns false, and changes nothing, if the snapshot is empty or of a world with other rules.
    bool restore(const Snapshot& snapshot);

    /// Of every byte of the state.
    [[nodiscard]] std::uint64_t hash() const;

    [[nodiscard]] const Rules& rules() const;
    [[nodiscard]] std::uint64_t tick() const;
    /// Seconds on the world's clock, which runs at its time scale.
    [[nodiscard]] double time() const;
    [[nodiscard]] Outcome outcome() const;

    /// The level, with its platforms where they now are.
    [[nodiscard]] const Collision& collision() const;

    /// By slot. A free slot's `id` is null.
    [[nodiscard]] std::span<const Actor> actors() const;
    [[nodiscard]] const Actor* find(ActorId id) const;

    /// The label of the state that a machine is in. It is empty when the machine is in none.
    [[nodiscard]] std::string_view state_of(const Actor& actor, Machine machine) const;

    /// An actor's data for a part, or null if its kind lacks the part.
    template <class T>
    [[nodiscard]] const typename T::Kept* kept(const Actor& actor) const {
        return reinterpret_cast<const typename T::Kept*>(kept_bytes(actor, T::name));
    }

    /// A state's data, or null unless the actor is in that state.
    template <class T>
    [[nodiscard]] const typename T::Active* active(const Actor& actor) const {
        return reinterpret_cast<const typename T::Active*>(active_bytes(actor, T::machine, T::name));
    }

    /// A system's array.
    template <class T>
    [[nodiscard]] std::span<const typename T::Row> rows() const {
        const std::span<const std::byte> bytes = row_bytes(T::name);
        return {reinterpret_cast<const typename T::Row*>(bytes.data()), bytes.size() / sizeof(typename T::Row)};
    }

    struct Data;

private:
    [[nodiscard]] const std::byte* kept_bytes(const Actor& actor, Name part) const;
    [[nodiscard]] const std::byte* active_bytes(const Actor& actor, Machine machine, Name part) const;
    [[nodiscard]] std::span<const std::byte> row_bytes(Name system) const;

    std::unique_ptr<Data> data_;
};

}  // namespace lunge
