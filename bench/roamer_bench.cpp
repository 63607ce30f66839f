// Times 1,000 roamers on a level, in Lunge and in Bullet, on one thread.

#include <iomanip>
#include <iostream>

#include "bullet_roamers.hpp"
#include "medians.hpp"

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

int compare(int argc, char** argv) {
    const std::vector<std::string> arguments = read_options(argc, argv, 3);
    if (arguments.size() != 1) {
        std::cerr << "usage: lunge_bench LEVEL.obj [Google Benchmark's options]\n";
        return 2;
    }
    const Result<Arena> arena = Arena::load(arguments[0], seed);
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
    std::map<std::string, double> milliseconds = run_for_medians();
    if (milliseconds.size() < 2) return 0;
    const double to_microseconds_each = 1000.0 / roamer_count;
    std::cout << std::fixed << std::setprecision(2) << "\nMicroseconds per character per tick: Lunge "
              << milliseconds["lunge"] * to_microseconds_each << ", Bullet "
              << milliseconds["bullet"] * to_microseconds_each << ". Lunge is " << std::setprecision(1)
              << milliseconds["bullet"] / milliseconds["lunge"] << " times as fast.\n";
    return 0;
}

}  // namespace
}  // namespace lunge::bench

int main(int argc, char** argv) {
    return lunge::bench::compare(argc, argv);
}
