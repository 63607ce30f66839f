#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace lunge::app {

/// Where the games, the shaders and the font are: share/lunge, beside the folder that holds the program.
std::filesystem::path data_folder();

/// The built-in games, in order of name.
std::vector<std::string> game_names();

/// The scene of a built-in game with this name, or else the file that `what` names.
std::filesystem::path path_of(const std::string& what);

}  // namespace lunge::app
