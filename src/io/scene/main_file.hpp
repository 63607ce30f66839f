#pragma once

#include "io/text/file_path.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// The file that a scene was read from. Its path is empty for one that was set up in code.
inline FilePath main_file_of(const Scene& scene) {
    return {scene.file_system.get(), scene.files.empty() ? std::filesystem::path() : scene.files.front()};
}

}  // namespace lunge::inline io
