#pragma once

#include "lunge/io/scene.hpp"

namespace lunge::app {

bool is_built_in_style(std::string_view name);

/// Reads the style that a scene names, a built-in one or a file. A scene that names none gets the usual one for its
/// dimensions.
std::optional<Error> give_style(Scene& scene);

/// As `load_scene`, with its style.
Result<Scene> load_styled_scene(const std::filesystem::path& path, const Catalog& catalog,
                                Executor* executor = nullptr);

}  // namespace lunge::app
