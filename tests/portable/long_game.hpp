#pragma once

#include <cinttypes>
#include <cstdio>
#include <cstdlib>

#include "support/busy_host.hpp"
#include "support/threads.hpp"

namespace lunge::test {

/// Plays two minutes on the number of threads that the first argument gives. Prints one hash of every tick's state,
/// and how much happened.
inline int play_long_game(World world, int argc, char** argv) {
    Threads threads(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 1);
    BusyHost host;
    std::uint64_t hash = 0;
    std::size_t events = 0;
    while (world.tick() < 7200) {
        events += host.step(world, threads.width() > 1 ? &threads : nullptr).size();
        hash = scramble(hash + world.hash());
    }
    std::printf("simulation %u, %u events, hash %016" PRIx64 "\n", simulation_version, static_cast<unsigned>(events),
                hash);
    return 0;
}

}  // namespace lunge::test
