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

std::string check_line(const CheckReport& report, const Reach& reach, double budget, const Rules& rules);

}  // namespace lunge::app
