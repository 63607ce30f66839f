// Times a horde that flies against the same horde on foot, and against one of a tenth of the size. It uses CPU time,
// and the hordes take turns, so a busy machine slows all alike.

#include <cstdio>
#include <ctime>

#include "horde.hpp"

namespace lunge::bench {
namespace {

template <class Work>
double cpu_seconds_for(Work work) {
    const std::clock_t began = std::clock();
    work();
    return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

struct TimedHorde {
    explicit TimedHorde(const HordePlan& plan) : bake(cpu_seconds_for([&] { horde.emplace(plan); })) {}

    std::optional<Horde> horde;
    double bake = 0;  ///< In seconds.
    double tick = 0;  ///< In milliseconds.
};

// Over the first 20 seconds, in which the horde both travels and crowds round the player.
bool compare_flight(bool walls) {
    constexpr int turns = 40;
    constexpr int ticks_in_a_turn = 30;
    std::array hordes{TimedHorde({.walls = walls}), TimedHorde({.flies = true, .walls = walls}),
                      TimedHorde({.grunts = 10'000, .width = 640, .flies = true, .walls = walls})};
    for (int turn = 0; turn < turns; ++turn) {
        for (TimedHorde& timed : hordes) {
            timed.tick += cpu_seconds_for([&timed] {
                              for (int tick = 0; tick < ticks_in_a_turn; ++tick) timed.horde->step();
                          }) *
                          1000 / (turns * ticks_in_a_turn);
        }
    }
    for (const TimedHorde& timed : hordes) timed.horde->require_all_engaged();
    const auto& [walkers, flyers, tenfold] = hordes;
    std::printf("%s: 1,000 walkers %.2f ms a tick, 1,000 flyers %.2f ms: %.2f times\n", walls ? "rooms" : "arena",
                walkers.tick, flyers.tick, flyers.tick / walkers.tick);
    std::printf("  ten times the flyers and the level: %.1f times the tick, and %.1f times the bake of %.2f s\n",
                tenfold.tick / flyers.tick, tenfold.bake / flyers.bake, flyers.bake);
    std::fflush(stdout);
    return flyers.tick <= 1.5 * walkers.tick && tenfold.tick <= 15 * flyers.tick && tenfold.bake <= 15 * flyers.bake;
}

}  // namespace
}  // namespace lunge::bench

int main() try {
    const bool holds_in_the_open = lunge::bench::compare_flight(false);
    return lunge::bench::compare_flight(true) && holds_in_the_open ? 0 : 1;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 2;
}
