#pragma once

#include <chrono>
#include <cstdio>

#include "lunge/ai/airways.hpp"
#include "support/flight_runs.hpp"

namespace lunge::bench {

/// Sends a small flyer and a tall one between places that the motor alone has shown to be joined by air.
inline void audit_flight(const Scene& scene, test::LinkTally& tally) {
    constexpr int trees = 10;
    constexpr int errands_in_each = 20;
    constexpr int flights_in_each = 6000;
    for (const Kind& kind : {test::errand_flyer(0.3F, 0.6F), test::errand_flyer(0.35F, 1.8F)}) {
        Setup setup = scene.setup;
        setup.kinds = {kind};
        setup.catalog.systems.remove(Name("spawning"));
        setup.catalog.systems.remove(Name("triggers"));
        const auto began = std::chrono::steady_clock::now();
        const Result<Rules> rules = Rules::build(setup);
        if (!rules) throw std::runtime_error(rules.error().message());
        const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        Random random{1};
        const World empty(*rules, 1, {});
        test::AirOracle oracle(empty, kind.parts.find<Body>()->shape());
        const test::LinkTally before = tally;
        for (int tree = 0; tree < trees; ++tree) {
            const std::vector<Vec3> places = oracle.joined_places(flights_in_each, random);
            for (int errand = 0; errand < errands_in_each && places.size() > 2; ++errand, ++tally.errands) {
                const auto [from, to] = oracle.errand_among(places, random);
                tally.arrivals += test::flies_an_errand(*rules, 0, from, to, 500 + 3 * distance(from, to)) ? 1 : 0;
            }
        }
        std::printf("  %4.1f s %6zu points %3d/%3d", seconds, airspace_of(*rules, 0)->points().size(),
                    tally.arrivals - before.arrivals, tally.errands - before.errands);
    }
}

}  // namespace lunge::bench
