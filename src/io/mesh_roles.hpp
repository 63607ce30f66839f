#pragma once

#include "io/map_settings.hpp"
#include "io/mesh_file.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// What an object of an OBJ or a glTF file is for.
struct MeshVerdict : Verdict {
    bool drawn = true;
    bool convex = false;
    bool unwanted = false;     ///< It is dropped though nobody asked for that.
    bool passes_down = false;  ///< Its children share it, unless they say otherwise.
    Properties properties{};   ///< Its own, and those that come down from its parents.
    /// The object that it moves with, or the pickup or ladder that it is a part of the model of. That may be itself.
    std::size_t leader = 0;
};

/// One for each object. It refuses a name in the settings that no object has.
std::vector<MeshVerdict> judge_objects(const MeshFile& file, const MapSettings& settings, Scene& scene);

/// Without the number that tells copies apart: "Crate.003" and "Crate_2" are each "Crate".
std::string stem_of(const std::string& name);

}  // namespace lunge::inline io
