#pragma once

#include "io/text/document.hpp"
#include "io/text/file_path.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// The `next` of a goal or a trigger, which it adds to `Scene::next_scenes`. It refuses a file that is not there.
Symbol read_next(const Value& name, Scene& scene);

/// The same for a file that has been found.
Symbol add_next(std::string text, const FilePath& path, Scene& scene);

}  // namespace lunge::inline io
