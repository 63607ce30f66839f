// Bakes links on levels for a walker, a jumper, a drone and an athlete, and counts how often those get across them in
// play, and how many that should exist do not. Then it sends flyers through the same levels.

#include <chrono>
#include <cstdio>

#include "flight_audit.hpp"
#include "lunge/ai/navigator.hpp"
#include "lunge/move/dash.hpp"
#include "lunge/move/jump.hpp"
#include "lunge/move/ladder.hpp"
#include "lunge/move/ledge.hpp"
#include "lunge/move/swim.hpp"
#include "lunge/move/wall.hpp"
#include "support/link_census.hpp"
#include "support/link_runs.hpp"

namespace lunge::bench {
namespace {

template <class T>
T value_of(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message());
    return *std::move(result);
}

struct Census {
    int wanted = 0;
    int missing = 0;
};

std::vector<Kind> travellers() {
    std::vector kinds{value_of(builtin_kind("grunt")), value_of(builtin_kind("ninja")),
                      value_of(builtin_kind("drone"))};
    kinds[1].parts.set(Jump{});
    kinds[1].parts.set(Ledge{});
    Kind& athlete = kinds.emplace_back(Kind(kinds[1]));
    athlete.name = "athlete";
    athlete.parts.set(Ladder{});
    athlete.parts.set(Swim{.breath = 15});
    athlete.parts.set(Dash{});
    athlete.parts.set(Wall{});
    for (Kind& kind : kinds) kind.parts.set(test::Errand{});
    return kinds;
}

void audit(const char* file, test::LinkTally& all, Census& census, test::LinkTally& flights) {
    constexpr int errands_for_each_kind = 100;
    const Scene scene = value_of(load_scene(file));
    Setup setup = scene.setup;
    setup.kinds = travellers();
    setup.catalog.systems.remove(Name("spawning"));
    setup.catalog.systems.remove(Name("triggers"));
    const auto began = std::chrono::steady_clock::now();
    const Rules rules = value_of(Rules::build(setup));
    std::printf("%-22.22s %5.1f s", std::filesystem::path(file).filename().string().c_str(),
                std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
    Random random{1};
    for (KindId kind = 0; kind < setup.kinds.size(); ++kind) {
        const std::unique_ptr<Pathfinder> walker =
            rules.systems().find<Navigator>()->by_kind[kind].navigation->make_pathfinder();
        const test::LinkTally before = all;
        for (int errand = 0; errand < errands_for_each_kind && !links_of(rules, kind).empty(); ++errand)
            test::run_an_errand(rules, kind, *walker, random, all);
        std::printf("  %6zu links %3d/%3d %3d", links_of(rules, kind).size(), all.completed - before.completed,
                    all.crossings - before.crossings, all.arrivals - before.arrivals);
        if (rules.is_2d() || setup.kinds[kind].parts.find<Swim>() != nullptr) continue;
        const test::LinkCensus found(rules, kind);
        std::printf(" %3zu/%-4d", found.missing.size(), found.wanted);
        census.wanted += found.wanted;
        census.missing += static_cast<int>(found.missing.size());
    }
    std::printf("\n%22s", "flight");
    audit_flight(scene, flights);
    std::printf("\n");
    std::fflush(stdout);
}

}  // namespace
}  // namespace lunge::bench

int main(int argc, char** argv) try {
    if (argc < 2) throw std::runtime_error("usage: lunge_link_audit LEVEL...");
    std::printf(
        "For a grunt, a ninja, a drone and an athlete: crossings completed/begun, arrivals out of 100, and plain ways "
        "missing/wanted.\n");
    lunge::test::LinkTally all;
    lunge::test::LinkTally flights;
    lunge::bench::Census census;
    for (const char* file : std::span(argv + 1, argv + argc)) lunge::bench::audit(file, all, census, flights);
    std::printf("%d of %d crossings were completed, and %d of %d errands\n", all.completed, all.crossings, all.arrivals,
                all.errands);
    for (std::size_t type = 0; type < lunge::Link::type_names.size(); ++type) {
        if (all.crossings_by_type[type] == 0) continue;
        std::printf("  %s: %d of %d\n", std::string(lunge::Link::type_names[type]).c_str(), all.completed_by_type[type],
                    all.crossings_by_type[type]);
    }
    std::printf("%d of %d plain ways are missing\n", census.missing, census.wanted);
    std::printf("%d of %d flights arrived\n", flights.arrivals, flights.errands);
    return flights.arrivals >= 0.99 * flights.errands && all.completed >= 0.99 * all.crossings &&
                   census.missing <= 0.01 * census.wanted
               ? 0
               : 1;
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 2;
}
