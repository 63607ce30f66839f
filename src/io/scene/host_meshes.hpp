#pragma once

#include "io/scene/scene_id.hpp"
#include "lunge/io/scene_sources.hpp"

namespace lunge::inline io {

/// Adds a host's solids and shapes to the level. A wrong property gives a warning, as it does in a level file.
void add_host_meshes(const SceneSources& sources, MapCast& cast, SceneId& id, Scene& scene);

}  // namespace lunge::inline io
