#pragma once

#include "cli/logic_facts.hpp"
#include "host/session.hpp"
#include "lunge/check/check.hpp"

// All the JSON that the program writes. Each is one line, with its line end.

namespace lunge::app {

/// The state after a tick, and that tick's events.
std::string trace_line(const Session& session, std::span<const Event> events);

std::string run_summary(const World& world, double step_seconds);

/// What `lunge info` says.
struct LevelFacts {
    std::size_t triangles = 0;
    Bounds bounds{};
    std::optional<Vec3> start{};
    std::vector<Error> warnings{};
    bool is_2d = false;
    std::vector<std::string> notes{};
    LogicFacts logic{};
};
std::string facts_line(const LevelFacts& facts);

/// One scene of a check.
struct CheckedScene {
    std::string name;
    const Scene& scene;
    const Rules& rules;
    const SceneReport& report;
    bool on_route = true;
    std::optional<std::string> record{};  ///< The files that are written for it.
    std::optional<std::string> map{};

    /// Of its run, which it must have.
    [[nodiscard]] double seconds() const { return static_cast<double>(report.run->intents.size()) / rules.tick_rate(); }
};

std::string check_line(const CheckReport& report, std::span<const CheckedScene> scenes, const Reach& reach,
                       double budget);

}  // namespace lunge::app
