#pragma once

#include <cstdint>
#include <optional>
#include <string>

// Each command throws `Failure` if it cannot do its work.

namespace lunge::app {

struct SimOptions {
    std::string what;
    double seconds = 10;
    std::optional<std::uint64_t> seed;
    int threads = 1;
    std::optional<std::string> trace;
};
void sim(const SimOptions& options);

struct ShotOptions {
    std::string what;
    double seconds = 0;
    std::string out;
    int width = 1280;
    int height = 720;
};
void shot(const ShotOptions& options);

struct InfoOptions {
    std::string what;
    bool json = false;
};
void info(const InfoOptions& options);

/// Prints every table and key of a scene's tuning, as Markdown.
void tuning();

void play(const std::string& what);

/// The menu of built-in games.
void choose_and_play();

}  // namespace lunge::app
