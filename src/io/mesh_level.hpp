#pragma once

#include "io/map_cast.hpp"
#include "io/map_settings.hpp"
#include "io/mesh_file.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Adds the solids, zones and scenery of an OBJ or a glTF file to a scene that has none yet, with notes on how it was
/// read.
MapCast add_meshes(MeshFile file, const MapSettings& settings, Scene& scene);

}  // namespace lunge::inline io
