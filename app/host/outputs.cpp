#include "host/outputs.hpp"

#include <SDL.h>

#include <set>

#include "host/data_files.hpp"
#include "host/failure.hpp"
#include "host/interrupt.hpp"
#include "host/styles.hpp"
#include "lunge/combat/animation.hpp"
#include "lunge/io/level_file.hpp"
#include "lunge/io/rig.hpp"

namespace lunge::app {
namespace {

namespace fs = std::filesystem;

// With the models of its kinds, which only a window reads.
void add_files_of(const Scene& scene, std::span<const Kind> kinds, std::vector<fs::path>& files) {
    if (scene.files.empty()) return;
    files.insert(files.end(), scene.files.begin(), scene.files.end());
    std::set<std::string> models;
    const auto add_model = [&models](const Kind& kind) {
        if (const Animator* animator = kind.parts.find<Animator>()) models.insert(animator->model);
    };
    for (const Kind& kind : kinds) {
        add_model(kind);
        std::ranges::for_each(kind.variants, add_model);
    }
    for (const std::string& model : models) {
        if (const Result<Rig> rig = load_rig(scene.files.front().parent_path(), model))
            files.insert(files.end(), rig->files.begin(), rig->files.end());
    }
}

std::vector<fs::path> inputs_of(const Game& game) {
    std::vector<fs::path> files;
    add_files_of(game.scene, game.rules.kinds(), files);
    if (game.recording) {
        const Replay replay = value_or_fail(Replay::from_file(*game.recording, game.program.catalog));
        files.push_back(*game.recording);
        add_files_of(Game::of_replay(replay, *game.recording, game.program, {.with_art = true}).scene,
                     game.rules.kinds(), files);
    }
    std::vector<fs::path> others;
    std::set<fs::path> known;
    const auto add_scenes_after = [&](const Scene& scene) {
        for (const auto& [name, file] : scene.next_scenes) {
            if (known.insert(whole_path(file)).second) others.push_back(file);
        }
    };
    add_scenes_after(game.scene);
    for (const Appearance::Choice& level : game.scene.appearance.levels) others.push_back(level.scene);
    while (!others.empty()) {
        const Result<Scene> other = load_styled_scene(others.back(), game.scene.setup.catalog);
        others.pop_back();
        if (!other) continue;
        add_files_of(*other, other->setup.kinds, files);
        add_scenes_after(*other);
    }
    return files;
}

// A Tiled map may end in .json, but so may a trace.
bool is_named_as_a_scene(const fs::path& path) {
    return has_extension(path, ".toml") || (is_level_file(path) && !has_extension(path, ".json"));
}

}  // namespace

std::optional<Error> write_whole_file(const fs::path& path, std::span<const std::byte> bytes) {
    const InterruptHold hold;
    Result<OutputFile> file = OutputFile::open(path);
    if (!file) return file.error();
    if (std::optional<Error> error = file->write(bytes)) return error;
    return file->commit();
}

void check_output(const std::optional<std::string>& path, const Game& game) {
    if (!path) return;
    const fs::path file = path_from(*path);
    std::error_code missing;
    if (is_named_as_a_scene(file) || is_named_as_a_scene(fs::canonical(file, missing)))
        throw Failure(*path + ": that would overwrite a scene or a level");
    if (fs::is_other(file, missing)) return;  // a pipe or a device
    for (const fs::path& input : fs::exists(file, missing) ? inputs_of(game) : std::vector<fs::path>{}) {
        if (fs::equivalent(file, input, missing))
            throw Failure(*path + ": that would overwrite " + input.string() + ", which the game is read from");
    }
    const InterruptHold hold;
    value_or_fail(OutputFile::open(file));
}

}  // namespace lunge::app
