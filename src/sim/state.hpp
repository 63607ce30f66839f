#pragma once

#include "lunge/sim/world.hpp"

namespace lunge {

struct Header {
    std::uint64_t tick = 0;
    double time = 0;
    Random random;
    Outcome outcome = Outcome::playing;
    std::uint32_t spawned = 0;
};

struct PlatformPose {
    Vec3 offset;
    Vec3 motion;  ///< In the last tick.
};

static_assert(Plain<Header> && Plain<PlatformPose>);

/// Everything that rewinds: a few arrays of plain structs. Snapshots and hashes read them as bytes.
struct State {
    std::vector<Header> header{1};
    std::vector<Actor> actors;
    std::vector<std::byte> memory;  ///< Each actor's `Kept` and `Active` data, block after block.
    std::vector<PlatformPose> platforms;
    std::vector<std::vector<std::byte>> rows;  ///< One array for each system.

    template <class AnyState, class Visit>
    static void for_each_array(AnyState& state, Visit visit) {
        visit(state.header);
        visit(state.actors);
        visit(state.memory);
        visit(state.platforms);
        for (auto& array : state.rows) visit(array);
    }
};

}  // namespace lunge
