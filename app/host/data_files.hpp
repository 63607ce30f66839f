#pragma once

#include "lunge/app/run.hpp"
#include "lunge/core/path_text.hpp"

namespace lunge::app {

/// The scene that a folder stands for.
inline constexpr std::string_view folder_scene = "game.toml";

/// What an environment variable names. It is empty if that is not set.
std::filesystem::path folder_in(const char* variable);

/// In UTF-8, with forward slashes.
inline std::string text_of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

/// From the root, with no "." or "..".
inline std::filesystem::path whole_path(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::absolute(path, ignored).lexically_normal();
}

/// In any letter case.
bool has_extension(const std::filesystem::path& path, const char* extension);

/// share/lunge, beside the folder that holds the program.
std::filesystem::path data_folder();

/// It has a folder for each built-in game.
std::filesystem::path games_folder(const Options& program);

/// The built-in games, in order of name.
std::vector<std::string> game_names(const Options& program);

/// The scene of a built-in game with this name, or else the file or folder that `what` names.
std::filesystem::path path_of(const std::string& what, const Options& program);

}  // namespace lunge::app
