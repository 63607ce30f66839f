// Times a tick of 1,000 gunners whose target cannot be reached, beside one whose target can.

#include <iomanip>
#include <iostream>

#include "chase.hpp"
#include "medians.hpp"

int main(int argc, char** argv) {
    using namespace lunge;
    using namespace lunge::bench;
    constexpr int ticks = 30;
    if (!read_options(argc, argv, 9).empty()) {
        std::cerr << "usage: lunge_chase_bench [Google Benchmark's options]\n";
        return 2;
    }
    std::array<World, 2> worlds{chase(false), chase(true)};
    std::array<Snapshot, 2> starts;
    for (const std::size_t index : {0U, 1U}) {
        if (count_chasing(worlds[index]) != gunner_count) {
            std::cerr << "only " << count_chasing(worlds[index]) << " gunners are on their way\n";
            return 1;
        }
        worlds[index].snapshot(starts[index]);
        add_timing(index == 0 ? "reachable" : "unreachable", [&world = worlds[index], &start = starts[index]] {
            world.restore(start);
            for (int tick = 0; tick < ticks; ++tick) world.step();
        });
    }
    std::map<std::string, double> microseconds = run_for_medians();
    if (microseconds.size() < 2) return 0;
    std::cout << std::fixed << std::setprecision(2) << "\nA tick takes " << microseconds["unreachable"] / ticks / 1000
              << " ms with the target out of reach, which is "
              << microseconds["unreachable"] / microseconds["reachable"] << " times as long as with it in reach.\n";
}
