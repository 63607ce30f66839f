#pragma once

#include "figures/costumes.hpp"
#include "host/counters.hpp"
#include "host/medium.hpp"
#include "lunge/app/run.hpp"
#include "lunge/logic/all_names.hpp"
#include "lunge/replay/replay.hpp"

namespace lunge::app {

struct Playback {
    double from = 0;        ///< Seconds into the recording.
    bool with_art = false;  ///< Whether to look for the files that draw it.
};

/// A scene with its rules built, or a recording of one. Each way of making one throws `Failure`.
struct Game {
    /// Of a recording, only the names of the actors, the appearance and the catalog.
    Scene scene;
    Rules rules;
    std::optional<std::filesystem::path> recording{};
    Playback playback{};
    Options program{};  ///< Of a recording.
    Costumes costumes{rules, scene};
    GameNames names = all_names(rules);
    std::vector<Counter> counters = counters_of(rules, scene.appearance);

    /// Reads a game, scene or level as the command line names it, and prints its warnings.
    static Game load(const std::string& what, const Options& program, Medium medium = Medium::screen);

    /// It prints nothing.
    static Game build(const std::filesystem::path& path, const Options& program, BakeHost& bakery,
                      Medium medium = Medium::screen);

    /// The three steps of that.
    static Scene read(const std::filesystem::path& path, const Catalog& catalog, BakeHost& bakery);
    static Game build(Scene scene, BakeHost& bakery);
    void warn_of_misplaced_actors();

    static Game of_recording(const std::filesystem::path& path, const Options& program, Playback playback = {});
    /// As the recording's note is at that point.
    static Game of_replay(const Replay& replay, const std::filesystem::path& path, const Options& program,
                          Playback playback);
};

void print_warnings(std::span<const Error> warnings);
/// No more than fill a screen.
void print_first_warnings(std::span<const Error> warnings);

/// How many ticks a command runs for `--seconds`.
std::uint64_t ticks_in(double seconds, const Rules& rules);

}  // namespace lunge::app
