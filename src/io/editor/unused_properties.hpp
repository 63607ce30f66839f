#pragma once

#include "io/map_cast.hpp"

namespace lunge::inline io {

/// Fills in `Scene::objects`, and warns, once all that reads properties has run. `of_the_file` are the file's own.
void report_unused_properties(MapCast cast, const Properties& of_the_file, Scene& scene);

}  // namespace lunge::inline io
