#include "host/data_files.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <set>

#include "host/failure.hpp"
#include "lunge/io/level_file.hpp"

namespace lunge::app {

namespace fs = std::filesystem;

namespace {

// NAME.toml, or else a level file of that name.
fs::path scene_of_game(const fs::path& folder) {
    fs::path scene = folder / (folder.filename() += ".toml");
    std::error_code missing;
    if (fs::exists(scene, missing)) return scene;
    std::set<fs::path> levels;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, missing)) {
        if (entry.path().stem() == folder.filename() && is_level_file(entry.path())) levels.insert(entry.path());
    }
    return levels.empty() ? scene : *levels.begin();
}

}  // namespace

fs::path folder_in(const char* variable) {
    const char* text = SDL_getenv(variable);
    return path_from(text != nullptr ? text : "");
}

bool has_extension(const fs::path& path, const char* extension) {
    return SDL_strcasecmp(text_of(path.extension()).c_str(), extension) == 0;
}

fs::path data_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> program_folder(SDL_GetBasePath(), SDL_free);
    return (path_from(program_folder ? program_folder.get() : ".") / ".." / "share" / "lunge").lexically_normal();
}

fs::path games_folder(const Options& program) {
    return program.games.empty() ? data_folder() / "games" : program.games;
}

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
        if (SDL_strcasecmp(game.c_str(), what.c_str()) == 0)
            return scene_of_game(games_folder(program) / path_from(game));
    }
    fs::path named = path_from(what);
    if (std::error_code missing; fs::exists(named / folder_scene, missing)) return named / folder_scene;
    if (named.has_extension()) return named;
    throw Failure(
        fmt::format("{}: this is not a scene (.toml), a level (.glb, .gltf, .map, .obj, .tmx, .tmj, .ldtk), a folder "
                    "with a {} or a built-in game ({})",
                    what, folder_scene,
                    games.empty() ? "there are none in " + games_folder(program).string()
                                  : fmt::format("{}", fmt::join(games, ", "))));
}

}  // namespace lunge::app
