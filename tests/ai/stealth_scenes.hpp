#pragma once

#include <gmock/gmock.h>

#include "lunge/ai/alert.hpp"
#include "lunge/ai/awareness.hpp"
#include "lunge/ai/debug.hpp"
#include "lunge/ai/suspicion.hpp"
#include "support/play.hpp"

namespace lunge::test::stealth {

/// Scene text: an unarmed kind that stands and watches.
inline const std::string kinds =
    "[kinds.watcher]\nmove = { speed = 4 }\nhealth = { max = 1000 }\nbrain = { idle = 'stand', attack_range = 30 }\n"
    "sight = { range = 12, lose_range = 14, fov = 90, interval = 0 }\n";
inline const std::string wide_ground = "[[box]]\nmin = [-90, -1, -20]\nmax = [90, 0, 20]\n";

inline std::string watcher(const std::string& name, Vec3 at, float yaw, const std::string& keys = "") {
    return actor(name, "watcher", at) + "yaw = " + std::to_string(yaw) + "\n" + keys + "\n";
}

inline void move_player(Play& play, Vec3 place) {
    play.give({play.get().id, Relocate{place}});
    play.step();
}

inline Awareness known_to(const Play& play, std::string_view name) {
    return awareness_of(play.world, play.get(name));
}

inline const Investigation::Kept& search_of(const Play& play, std::string_view name) {
    return *play.world.kept<Investigation>(play.get(name));
}

/// The seconds until it holds, or the limit.
template <class Condition>
double seconds_until(Play& play, double limit, Condition condition) {
    const double start = play.time();
    while (!condition() && play.time() - start < limit) play.step();
    return play.time() - start;
}

inline double seconds_until_brain(Play& play, std::string_view name, std::string_view state, double limit) {
    return seconds_until(play, limit, [&] { return play.brain(name) == state; });
}

inline std::size_t count_lines(const Play& play, std::string_view name, DebugLine::Shows shows) {
    std::vector<DebugLine> lines;
    add_debug_lines(play.world, play.get(name), lines);
    return static_cast<std::size_t>(std::ranges::count(lines, shows, &DebugLine::shows));
}

/// What an actor gives as its reasons in the next tick.
inline std::string next_reasons(Play& play, std::string_view name) {
    play.world.watch(play.get(name).id);
    play.step();
    std::string all;
    for (const Reason& reason : play.world.reasons()) all += reason.text + "\n";
    return all;
}

}  // namespace lunge::test::stealth
