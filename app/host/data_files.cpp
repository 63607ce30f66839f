#include "host/data_files.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "host/failure.hpp"

namespace lunge::app {

namespace fs = std::filesystem;

fs::path data_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> program_folder(SDL_GetBasePath(), SDL_free);
    const std::string text = program_folder ? program_folder.get() : ".";
    return (fs::path(std::u8string(text.begin(), text.end())) / ".." / "share" / "lunge").lexically_normal();
}

namespace {

fs::path games_folder(const Options& program) {
    return program.games.empty() ? data_folder() / "games" : program.games;
}

}  // namespace

std::vector<std::string> game_names(const Options& program) {
    std::vector<std::string> names;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(games_folder(program), missing)) {
        if (entry.is_directory()) names.push_back(entry.path().filename().string());
    }
    std::ranges::sort(names);
    return names;
}

fs::path path_of(const std::string& what, const Options& program) {
    const std::vector<std::string> games = game_names(program);
    for (const std::string& game : games) {
        if (SDL_strcasecmp(game.c_str(), what.c_str()) == 0) return games_folder(program) / game / (game + ".toml");
    }
    if (fs::path(what).has_extension()) return what;
    if (games.empty())
        throw Failure(fmt::format(
            "{}: this is not a scene (.toml) or a level (.obj, .tmx, .tmj, .ldtk), and there are no games in {}", what,
            games_folder(program).string()));
    throw Failure(
        fmt::format("{}: this is not a scene (.toml), a level (.obj, .tmx, .tmj, .ldtk) or a built-in game ({})", what,
                    fmt::join(games, ", ")));
}

}  // namespace lunge::app
