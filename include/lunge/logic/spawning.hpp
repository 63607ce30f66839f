#pragma once

#include "lunge/sim/tick.hpp"

namespace lunge {

/// Puts actors on the floor near a place, one at a time, where their bodies fit clear of solids, hazards and others.
/// With no room, it waits.
struct Spawner {
    static constexpr int no_limit = 1'000'000;

    std::uint64_t user = no_user;  ///< Given to each actor.
    KindId kind = 0;
    Vec3 position{};
    float yaw = 0;
    float radius = 1;
    float interval = 1;
    float delay = 0;
    float range = 0;
    int max_alive = 1000;
    int total = no_limit;
    int wave = 0;
    StableKey key{};
    bool waits = false;  ///< For a `SetRunning` with its name.

    static std::vector<Field> fields();
};

/// The system that runs them. Add yours to the one in the catalog.
struct Spawning {
    static constexpr Name name{"spawning"};
    static constexpr std::string_view meaning =
        "Enemy waves. A wave begins when every actor from the previous wave is dead.";
    static constexpr Phase phase = Phase::spawns;
    static constexpr std::size_t most_spawners = 4096;
    static constexpr std::uint32_t baked_version = 2;

    enum class Ending { stop, win, repeat };

    Ending after_last_wave = Ending::stop;
    std::vector<Spawner> spawners{};

    /// One for each spawner, from the first tick.
    struct Row {
        std::uint32_t made = 0;  ///< In this round of the waves.
        std::uint32_t alive = 0;
        std::uint32_t rounds = 0;  ///< That have been finished.
        float waited = 0;
        Flag begun;
        Flag blocked;
        std::int32_t told = 0;  ///< 1 if it was last told to start, and -1 if to stop.

        [[nodiscard]] bool is_valid() const { return std::isfinite(waited); }
    };

    static std::vector<Field> fields();

    std::optional<Error> prepare(const Rules& rules, Executor* executor) const;
    [[nodiscard]] std::vector<std::byte> baked() const;
    std::optional<Error> adopt(std::span<const std::byte> bytes, std::uint32_t version);
    [[nodiscard]] std::vector<Identity> identities(const Rules& rules) const;
    [[nodiscard]] std::size_t expected_rows() const { return spawners.size(); }
    void run(Tick& tick) const;
};

struct WaveStatus {
    std::uint64_t wave = 0;  ///< From 1, and on through any repeats. 0 when there is none, or the last is over.
    std::size_t waves = 0;   ///< In one round.
    std::uint64_t left = 0;  ///< Of this wave's actors: those alive, and those to come.
};

WaveStatus wave_status(const World& world);

}  // namespace lunge
