#pragma once

#include <gmock/gmock.h>

#include "lunge/check/check.hpp"
#include "support/play.hpp"

namespace lunge::test {

using testing::ElementsAre;
using testing::HasSubstr;
using Fault = Problem::Type;

inline World played_to_the_end(const WinningRun& run, std::uint64_t seed) {
    World world(run.rules, seed, {&run.player, 1});
    for (const Intent& intent : run.intents) {
        const Control control{world.actors().front().id, intent};
        world.step({.controls = {&control, 1}});
    }
    return world;
}

/// It also expects each run that is found to win.
inline CheckReport check_of(const Scene& scene, double budget = 8000, Executor* executor = nullptr) {
    CheckReport report = value_of(check_level(scene, value_of(Rules::build(scene.setup)), {budget}, executor));
    const auto expect_a_win = [](const SceneReport& one, std::uint64_t seed) {
        if (!one.run) return;
        const World world = played_to_the_end(*one.run, seed);
        EXPECT_EQ(world.outcome(), Outcome::won);
        EXPECT_EQ(world.actors().size(), 1U);
    };
    expect_a_win(report, scene.seed);
    for (const LaterScene& later : report.later) expect_a_win(later, later.scene.seed);
    return report;
}

inline CheckReport check_of(const std::string& text, const Catalog& catalog = standard_catalog()) {
    return check_of(value_of(scene_from(text, catalog)));
}

/// At a low tick rate, which costs a third as much.
inline CheckReport brisk_check_of(const std::string& text, double budget = 8000, Executor* executor = nullptr) {
    return check_of(value_of(scene_from(at_rate(20) + text)), budget, executor);
}

/// For a level that cannot be won, where any budget is spent to the end.
inline bool is_won_at_a_glance(const std::string& text) {
    return brisk_check_of(text, 1500).completable;
}

inline std::vector<Fault> faults_in(const SceneReport& report) {
    std::vector<Fault> faults(report.problems.size());
    std::ranges::transform(report.problems, faults.begin(), &Problem::type);
    return faults;
}

}  // namespace lunge::test
