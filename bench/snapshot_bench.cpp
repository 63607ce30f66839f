// Times a snapshot and a restore of 1,000 chasing gunners, beside a memcpy of the same bytes.

#include <iomanip>
#include <iostream>

#include "chase.hpp"
#include "medians.hpp"

namespace lunge::bench {
namespace {

int time_snapshots(int argc, char** argv) {
    if (!read_options(argc, argv, 9).empty()) {
        std::cerr << "usage: lunge_snapshot_bench [Google Benchmark's options]\n";
        return 2;
    }
    World world = chase();
    if (const auto chasing = count_chasing(world); chasing != gunner_count) {
        std::cerr << "only " << chasing << " gunners are on their way\n";
        return 1;
    }
    Snapshot snapshot;
    world.snapshot(snapshot);
    std::vector<std::byte> copy(snapshot.bytes().size());
    benchmark::DoNotOptimize(copy.data());
    add_timing("snapshot", [&] { world.snapshot(snapshot); });
    add_timing("restore", [&] { world.restore(snapshot); });
    add_timing("memcpy", [&] { std::memcpy(copy.data(), snapshot.bytes().data(), copy.size()); });

    std::map<std::string, double> microseconds = run_for_medians();
    if (microseconds.size() < 3) return 0;
    std::cout << std::fixed << std::setprecision(2) << '\n'
              << copy.size() << " bytes, or " << copy.size() / world.actors().size() << " an actor.\n";
    for (const char* name : {"snapshot", "restore"}) {
        std::cout << "A " << name << " takes " << microseconds[name] << " microseconds, which is "
                  << microseconds[name] / microseconds["memcpy"] << " times a memcpy.\n";
    }
    return 0;
}

}  // namespace
}  // namespace lunge::bench

int main(int argc, char** argv) {
    return lunge::bench::time_snapshots(argc, argv);
}
