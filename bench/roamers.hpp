#pragma once

#include "lunge/io/scene.hpp"

namespace lunge::bench {

inline constexpr int roamer_count = 1000;
inline constexpr int ticks_in_a_run = 600;

/// A level, and places for the built-in `roamer` spread evenly over its largest floor.
struct Arena {
    Rules rules;
    std::vector<Spawn> starts;
    /// A roamer that runs off an edge and falls below this starts again, so that all of them are always at work.
    float bottom = 0;

    static Result<Arena> load(const std::filesystem::path& level, std::uint64_t seed);
};

/// Roamers in a Lunge world.
class Roamers {
public:
    Roamers(const Arena& arena, std::uint64_t seed) : arena_(arena), world_(arena.rules, seed, arena.starts) {}

    void step();

    [[nodiscard]] const World& world() const { return world_; }

private:
    const Arena& arena_;
    World world_;
    std::vector<ActorId> fallen_;
    std::vector<Spawn> returning_;
};

}  // namespace lunge::bench
