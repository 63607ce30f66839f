#include "host/recorded_art.hpp"

#include "host/data_files.hpp"
#include "host/styles.hpp"
#include "lunge/io/level_file.hpp"

namespace lunge::app {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> likely_folders(const fs::path& beside, const Options& program) {
    constexpr std::size_t most_entries = 10'000;
    std::vector<fs::path> folders{beside, "."};
    for (const fs::path& parent : {beside, fs::path("."), games_folder(program)}) {
        std::error_code unreadable;
        const std::size_t first = folders.size();
        fs::directory_iterator entry(parent, unreadable);
        for (std::size_t count = 0; entry != fs::directory_iterator() && count < most_entries;
             entry.increment(unreadable), ++count) {
            if (entry->is_directory(unreadable)) folders.push_back(entry->path());
        }
        std::sort(folders.begin() + static_cast<std::ptrdiff_t>(first), folders.end());
    }
    return folders;
}

// Many games have a game.toml and a tiles.png, so a file counts only if it has the recorded size too.
fs::path folder_of(const SceneNote& note, const fs::path& beside, const Options& program) {
    std::error_code missing;
    if (note.folder && fs::exists(*note.folder / note.scene.files.front(), missing)) return *note.folder;
    const auto files_in = [&](const fs::path& folder) -> std::ptrdiff_t {
        if (note.folder) return fs::exists(folder / note.scene.files.front(), missing) ? 1 : 0;
        return std::ranges::count_if(note.files, [&](const SceneNote::File& file) {
            return fs::file_size(folder / file.path, missing) == file.size;
        });
    };
    return std::ranges::max(likely_folders(beside, program), {}, files_in);
}

// Meshes are drawn in place of solids, so those of an edited level would show what was not there.
bool looks_as_recorded(const Scene& found, const Level& recorded) {
    const Scenery& scenery = found.appearance.scenery;
    const Level& level = found.setup.level;
    const auto are_same = [](const Triangle& one, const Triangle& other) {
        return one.a == other.a && one.b == other.b && one.c == other.c;
    };
    const auto have_same_shape = [&](const Platform& one, const Platform& other) {
        return std::ranges::equal(one.triangles, other.triangles, are_same);
    };
    return !scenery.meshes.empty() && scenery.triangles <= recorded.triangles.size() &&
           scenery.platforms <= recorded.platforms.size() &&
           std::ranges::equal(std::span(level.triangles).first(scenery.triangles),
                              std::span(recorded.triangles).first(scenery.triangles), are_same) &&
           std::ranges::equal(std::span(level.platforms).first(scenery.platforms),
                              std::span(recorded.platforms).first(scenery.platforms), have_same_shape);
}

}  // namespace

Scene with_recorded_art(SceneNote note, const Rules& rules, const fs::path& recording, const Options& program) {
    if (note.scene.files.empty()) return std::move(note.scene);
    const fs::path beside = recording.has_parent_path() ? recording.parent_path() : ".";
    const fs::path folder = folder_of(note, beside, program);
    Scene scene = std::move(note.scene);
    scene.files.front() = folder / scene.files.front();
    // The scene, if it is here, says where its files outside its folder are, and how its level is read.
    Result<Scene> read = load_scene(scene.files.front(), program.catalog);
    if (read) {
        // The recording holds its own style, but no output may overwrite those of the scene's files that are here.
        static_cast<void>(give_style(*read));
        scene.files = read->files;
        scene.appearance.fonts = read->appearance.fonts;
    }
    const auto found = [&](const fs::path& file, std::span<const fs::path> likely) {
        std::error_code missing;
        if (fs::exists(folder / file, missing)) return folder / file;
        for (const std::span<const fs::path> known : {likely, std::span<const fs::path>(scene.files)}) {
            const auto named = std::ranges::find(known, file.filename(), &fs::path::filename);
            if (named != known.end()) return *named;
        }
        return beside / file.filename();
    };
    std::vector<fs::path>& images = scene.appearance.art.images;
    const std::span<const fs::path> listed = read ? read->appearance.art.images : std::span<const fs::path>{};
    for (std::size_t image = 0; image < images.size(); ++image)
        images[image] = found(images[image], listed.subspan(std::min(image, listed.size())));
    scene.files.insert(scene.files.end(), images.begin(), images.end());
    if (!note.meshes) return scene;

    if (!read || !looks_as_recorded(*read, rules.level())) read = load_level(found(*note.meshes, {}), program.catalog);
    if (read && looks_as_recorded(*read, rules.level())) {
        scene.appearance.scenery = std::move(read->appearance.scenery);
        scene.files.insert(scene.files.end(), read->files.begin(), read->files.end());
    } else {
        scene.warnings.push_back(
            {.cause = text_of(*note.meshes) + " is not beside it as it was recorded, so plain shapes are drawn",
             .file = recording.string()});
    }
    return scene;
}

}  // namespace lunge::app
