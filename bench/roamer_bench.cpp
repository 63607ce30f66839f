// Times 1,000 roamers on a level, in Lunge and in Bullet, on one thread.

#include <benchmark/benchmark.h>

#include <iomanip>
#include <iostream>
#include <map>

#include "bullet_roamers.hpp"

namespace lunge::bench {
namespace {

constexpr std::uint64_t seed = 1;

std::vector<Vec3> positions_of(const BulletRoamers& roamers) {
    return roamers.positions();
}

std::vector<Vec3> positions_of(const Roamers& roamers) {
    std::vector<Vec3> feet(roamer_count);
    for (const Actor& actor : roamers.world().actors()) feet[actor.user] = actor.position();
    return feet;
}

template <class Engine>
void roam(benchmark::State& state, const Arena& arena) {
    Engine roamers(arena, seed);
    for ([[maybe_unused]] const auto tick : state) roamers.step();

    // Roamers that stood still would be cheap, so show that both kinds got about as far.
    const std::vector<Vec3> ends = positions_of(roamers);
    double strayed = 0;
    for (std::size_t i = 0; i < ends.size(); ++i) strayed += distance(ends[i], arena.starts[i].position);
    state.counters["metres_from_start"] = strayed / roamer_count;
}

class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            if (run.aggregate_name == "median") milliseconds_[run.run_name.function_name] = run.GetAdjustedRealTime();
        }
    }

    void Finalize() override {
        if (milliseconds_.size() < 2) return;
        const double to_microseconds_each = 1000.0 / roamer_count;
        std::cout << std::fixed << std::setprecision(2) << "\nMicroseconds per character per tick: Lunge "
                  << milliseconds_["lunge"] * to_microseconds_each << ", Bullet "
                  << milliseconds_["bullet"] * to_microseconds_each << ". Lunge is " << std::setprecision(1)
                  << milliseconds_["bullet"] / milliseconds_["lunge"] << " times as fast.\n";
    }

private:
    std::map<std::string, double> milliseconds_;
};

int run(int argc, char** argv) {
    // Taking turns spreads a noisy neighbour's load over both.
    std::string interleave = "--benchmark_enable_random_interleaving=true";
    std::string repetitions = "--benchmark_repetitions=3";
    std::vector<char*> arguments{argv[0], interleave.data(), repetitions.data()};
    arguments.insert(arguments.end(), argv + 1, argv + argc);
    argc = static_cast<int>(arguments.size());
    benchmark::Initialize(&argc, arguments.data());
    if (argc != 2) {
        std::cerr << "usage: lunge_bench LEVEL.obj [Google Benchmark's options]\n";
        return 2;
    }
    const Result<Arena> arena = Arena::load(arguments[1], seed);
    if (!arena) {
        std::cerr << arena.error().message() << '\n';
        return 2;
    }
    // NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered
    for (auto* entry : {benchmark::RegisterBenchmark("lunge", roam<Roamers>, *arena),
                        benchmark::RegisterBenchmark("bullet", roam<BulletRoamers>, *arena)}) {
        entry->Iterations(ticks_in_a_run)->UseRealTime()->Unit(benchmark::kMillisecond);
    }
    // NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return 0;
}

}  // namespace
}  // namespace lunge::bench

int main(int argc, char** argv) {
    return lunge::bench::run(argc, argv);
}
