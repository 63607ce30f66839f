#pragma once

#include "lunge/core/angle.hpp"
#include "lunge/motor/box_motor.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "sim/foe_search.hpp"
#include "sim/level_collision.hpp"
#include "sim/modifiers.hpp"
#include "sim/search_results.hpp"
#include "sim/state.hpp"

namespace lunge {

/// The working memory of one thread's share of a pass, and what it has put out that is not yet collected.
struct alignas(64) Worker {
    std::vector<Event> events;
    std::vector<Effect> effects;
    CapsuleMotor capsule_motor;
    BoxMotor box_motor;
    std::vector<const Presence*> found;  ///< By the last search.
    SearchResults results;
    FoeSearch foes;
    std::vector<Neighbor> neighbors;
    std::vector<Face> faces;
    std::vector<std::uint32_t> serial_work;
    std::vector<std::pair<const void*, std::shared_ptr<void>>> scratch;  ///< By the tag of its class.
};

/// A run of consecutive actors, and where in a worker its output lies. Runs are joined in order, so the result is the
/// same whichever worker took each.
struct Batch {
    struct Mark {
        std::size_t events = 0;
        std::size_t effects = 0;
        std::size_t serial_work = 0;
    };

    std::size_t worker = 0;
    Mark begin;
    Mark end;
};

struct ZoneTouch {
    float moment = 0;
    bool is_harmless = false;
    std::uint32_t zone = 0;
};

/// A world's state, and around it the working memory of a tick, none of which outlives that tick.
struct World::Data {
    Data(Rules shared_rules, State first_state, const Collision* host);
    Data(const Data&) = delete;
    Data& operator=(const Data&) = delete;
    ~Data() = default;

    [[nodiscard]] Header& header() { return state.header.front(); }
    [[nodiscard]] const Header& header() const { return state.header.front(); }
    [[nodiscard]] const KindLayout& layout_of(const Actor& actor) const {
        const KindLayout* modified = modifiers.layout_of(actor.id);
        return modified != nullptr ? *modified : constants.layouts[actor.kind];
    }
    [[nodiscard]] Motor& motor_in(Worker& worker) const {
        return constants.is_2d ? static_cast<Motor&>(worker.box_motor) : worker.capsule_motor;
    }
    /// The way that a body faces when it is given a yaw.
    [[nodiscard]] float facing(float yaw) const { return constants.is_2d ? side_of(yaw) : wrap_degrees(yaw); }
    [[nodiscard]] Actor* find(ActorId id);

    void replace_state(State other);
    /// Brings all that follows from the state up to date with it.
    void follow_state();
    /// Call it after any change to `state.colliders`, and before the next query.
    void refit_colliders();

    [[nodiscard]] std::string_view label_of(const Actor& actor, Machine machine) const;
    [[nodiscard]] float progress_of(const Actor& actor, Machine machine) const;

    /// Null, or empty, where there is no such data.
    [[nodiscard]] const void* tuning_of(const Actor& actor, std::uint32_t class_id) const;
    [[nodiscard]] const std::byte* kept_bytes(const Actor& actor, std::uint32_t class_id) const;
    [[nodiscard]] const std::byte* active_bytes(const Actor& actor, Machine machine, std::uint32_t class_id) const;
    [[nodiscard]] std::span<const std::byte> row_bytes(std::uint32_t class_id) const;

    /// Moves a worker's output to the end of the tick's, and gives its events their user ids.
    void collect(Worker& worker);
    /// The same for all that a pass has put out, batch by batch.
    void collect_batches();
    void add_event(Event event);

    Rules rules;
    const Rules::Data& constants;
    float tick_seconds;  ///< Of this tick, on the world's clock.
    float fatal_height;
    State state;
    /// The cast as the host spawned it when it made the world, or null. A load takes new members from here.
    std::shared_ptr<const std::vector<Spawn>> opening_cast;

    LevelCollision collision;
    std::uint64_t revision = 1;  ///< See `Context::revision`.
    /// With `revision`, it tells a `Query` that this is still the world that it last looked at.
    std::shared_ptr<const int> identity = std::make_shared<int>();
    Modifiers modifiers;
    Crowd crowd;
    std::vector<Worker> workers;
    std::vector<Batch> batches;
    std::vector<Event> events;
    std::size_t heard = 0;  ///< How many of those have been.
    BoxTree earshots;       ///< Of the actors in `listeners`.
    std::vector<Effect> effects;
    std::size_t delivered = 0;               ///< How many of those have been.
    std::vector<std::uint32_t> serial_work;  ///< The slots that the last pass left something to do for, on one thread.
    std::vector<ZoneTouch> touches;
    std::vector<std::uint32_t> listeners;  ///< The slots near a noise, or of those with an earshot.
    std::uint32_t last_filled_slot = 0;    ///< By a system in this tick. None before it is free.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> holes;  ///< The offset and size of memory that was let go.
    std::vector<std::pair<std::uint64_t, std::size_t>> by_user;  ///< For matching a host's colliders.

    ActorId watched;
    std::vector<Reason> reasons;
    std::array<std::string_view, machine_count> causes{};  ///< Of a change in the watched actor's states.
    Machine running = Machine::brain;                      ///< Of that actor's.
};

inline World::Data& data_of(World& world) {
    return detail::Access::data_of(world);
}
inline const World::Data& data_of(const World& world) {
    return detail::Access::data_of(world);
}

}  // namespace lunge
