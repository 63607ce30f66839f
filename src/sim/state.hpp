#pragma once

#include "lunge/sim/world.hpp"

namespace lunge::inline sim {

struct Header {
    std::uint64_t tick = 0;
    double time = 0;
    Random random;
    Outcome outcome = Outcome::playing;
    std::uint32_t spawned = 0;
    std::uint64_t colliders_added = 0;
    float time_scale = 1;  ///< From a `TimeScale`.
    float rate = 1;        ///< Of the world's clock, in the last tick.
    Timer hit_stop;
    NameId way_on;
};

/// An effect that was posted too late for the systems, until they run again.
struct HeldPost {
    ActorId source;
    std::uint32_t type = 0;
    std::uint32_t size = 0;
    std::array<std::byte, Effect::capacity> payload{};
};

static_assert(Plain<Header> && Plain<HeldPost> && Plain<ActiveModifier>);

/// Everything that rewinds: a few arrays of plain structs. Snapshots and hashes read them as bytes.
struct State {
    std::vector<Header> header{1};
    std::vector<Actor> actors;
    std::vector<std::byte> memory;             ///< Each actor's `Kept` and `Active` data, in order of generation.
    std::vector<Collider> colliders;           ///< In the order of their ids.
    std::vector<std::uint8_t> taken;           ///< By zone: whether it is a pickup that is gone.
    std::vector<std::vector<std::byte>> rows;  ///< One array for each system.
    std::vector<ActorId> cast;  ///< By place in `Setup::cast`: the actor that is or was that member, or null.
    std::vector<HeldPost> posts;
    std::vector<ActiveModifier> modifiers;  ///< By the slot of their actor, then by number and source.

    template <class AnyState, class Visit>
    static void for_each_array(AnyState& state, Visit visit) {
        visit(state.actors);
        visit(state.memory);
        visit(state.header);
        visit(state.colliders);
        for (auto& array : state.rows) visit(array);
        visit(state.taken);
        visit(state.cast);
        visit(state.posts);
        visit(state.modifiers);
    }
};

}  // namespace lunge::inline sim
