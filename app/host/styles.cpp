#include "host/styles.hpp"

#include <algorithm>

#include "style_files.hpp"

namespace lunge::app {

bool is_built_in_style(std::string_view name) {
    return std::ranges::count(style_files, name, &NamedStyle::name) > 0;
}

std::optional<Error> give_style(Scene& scene) {
    std::string& name = scene.appearance.style_name;
    // One that stands on no line is a level's property, which may be another tool's.
    if (!name.empty() && scene.appearance.style_line == 0) {
        std::optional<Error> error = load_style(scene, style_files);
        if (!error) return std::nullopt;
        scene.warnings.push_back(*std::move(error));
        name.clear();
    }
    if (name.empty()) name = scene.setup.dimensions == 2 ? "side" : "lit";
    return load_style(scene, style_files);
}

Result<Scene> load_styled_scene(const std::filesystem::path& path, const Catalog& catalog, Executor* executor) {
    Result<Scene> scene = load_scene(path, catalog, executor);
    if (!scene) return scene;
    if (std::optional<Error> error = give_style(*scene)) return *std::move(error);
    return scene;
}

}  // namespace lunge::app
