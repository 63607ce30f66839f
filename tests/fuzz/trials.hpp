#pragma once

#include <stdexcept>

#include "lunge/io/scene.hpp"
#include "lunge/replay/replay.hpp"
#include "lunge/replay/save.hpp"

// Each offers bytes to a reader, plays on from whatever it accepts, and returns whether it did. A crash, a hang or
// an exception is the failure.

namespace lunge::test {

inline bool try_save(const World& start, std::span<const std::byte> bytes) {
    World world = start;
    const Result<Loaded> loaded = load_from_bytes(world, bytes);
    if (!loaded && (world.hash() != start.hash() || loaded.error().cause.empty())) {
        throw std::logic_error("a refusal must give a cause and change nothing");
    }
    for (int tick = 0; loaded && tick < 4; ++tick) world.step();
    return static_cast<bool>(loaded);
}

inline bool try_recording(const Catalog& catalog, std::span<const std::byte> bytes) {
    Result<Replay> replay = Replay::from_bytes(bytes, catalog);
    for (int tick = 0; replay && tick < 30 && !replay->done(); ++tick) {
        if (!replay->step()) return false;
    }
    // Forward to a keyframe, which needs no ticks, and back.
    constexpr std::uint64_t longest = 90;
    if (replay && (replay->seek(std::min(replay->length(), longest)) || replay->seek(1))) return false;
    return static_cast<bool>(replay);
}

}  // namespace lunge::test
