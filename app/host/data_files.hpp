#pragma once

#include "lunge/app/run.hpp"

namespace lunge::app {

/// The scene that a folder stands for.
inline constexpr std::string_view folder_scene = "game.toml";

/// Of UTF-8.
std::filesystem::path path_from(std::string_view text);

/// What an environment variable names. It is empty if that is not set.
std::filesystem::path folder_in(const char* variable);

/// Whole or not at all.
[[nodiscard]] std::optional<Error> write_whole_file(const std::filesystem::path& path, std::string_view bytes);

/// share/lunge, beside the folder that holds the program.
std::filesystem::path data_folder();

/// The built-in games, in order of name.
std::vector<std::string> game_names(const Options& program);

/// The scene of a built-in game with this name, or else the file or folder that `what` names.
std::filesystem::path path_of(const std::string& what, const Options& program);

}  // namespace lunge::app
