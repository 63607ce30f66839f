// Times a snapshot and a restore of 1,000 chasing gunners, beside a memcpy of the same bytes.

#include <iomanip>
#include <iostream>

#include "lunge/ai/senses.hpp"
#include "lunge/collide/shapes.hpp"
#include "lunge/io/scene.hpp"
#include "medians.hpp"

namespace lunge::bench {
namespace {

constexpr int gunner_count = 1000;

// They start in rows at one end of a field of pillars, and the player stands at the other.
World chase() {
    Setup setup{standard_catalog(),
                {box_triangles({{-50, -1, -50}, {50, 0, 50}})},
                {*builtin_kind("scout"), *builtin_kind("gunner")}};
    Sight& sight = *setup.kinds[1].parts.find<Sight>();
    sight.range = sight.lose_range = 200;
    const auto place = [](int index, int across, float apart) {
        const std::div_t cell = std::div(index, across);
        return Vec3{static_cast<float>(cell.rem) - static_cast<float>(across) / 2, 0, static_cast<float>(cell.quot)} *
               apart;
    };
    for (int pillar = 0; pillar < 100; ++pillar) {
        const Vec3 corner = place(pillar, 20, 4.5F);
        std::ranges::copy(box_triangles({corner, corner + Vec3{1.5F, 3, 1.5F}}),
                          std::back_inserter(setup.level.triangles));
    }
    std::vector<Spawn> cast{{.position = {0, 0, 45}, .player = true}};
    for (int gunner = 0; gunner < gunner_count; ++gunner) cast.push_back({1, place(gunner, 50, 1.5F) - Vec3{0, 0, 35}});
    World world(*Rules::build(setup), 1, cast);
    for (int tick = 0; tick < 120; ++tick) world.step();
    return world;
}

template <class Work>
void add_timing(const char* name, Work work) {
    const auto repeat = [work](benchmark::State& state) {
        for ([[maybe_unused]] const auto turn : state) {
            work();
            benchmark::ClobberMemory();
        }
    };
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what is registered
    benchmark::RegisterBenchmark(name, repeat)
        ->MinTime(0.2)
        ->UseRealTime()
        ->Unit(benchmark::kMicrosecond)
        ->DisplayAggregatesOnly();
}

int run(int argc, char** argv) {
    if (!read_options(argc, argv, 9).empty()) {
        std::cerr << "usage: lunge_snapshot_bench [Google Benchmark's options]\n";
        return 2;
    }
    World world = chase();
    const auto is_chasing = [&](const Actor& actor) {
        return world.state_of(actor, Machine::brain) == "chase" && actor.moved != Vec3{};
    };
    if (const auto chasing = std::ranges::count_if(world.actors(), is_chasing); chasing != gunner_count) {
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
    return lunge::bench::run(argc, argv);
}
