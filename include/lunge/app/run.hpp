#pragma once

#include "lunge/io/scene.hpp"

namespace lunge::app {

struct Options {
    /// Every part, system and button that scenes, saves and recordings may name.
    Catalog catalog = standard_catalog();
    /// The games that can be named in place of a file: a folder of NAME/NAME.toml. Unless given, it is
    /// share/lunge/games, beside the folder that holds the program.
    std::filesystem::path games{};
};

/// The whole `lunge` program, with all its commands. Returns the exit status. Unlike the rest of the library, it
/// prints, and opens a window.
int run(int argc, const char* const* argv, const Options& options = {});

}  // namespace lunge::app
