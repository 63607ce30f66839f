#pragma once

#include "lunge/ai/steering.hpp"

namespace lunge::inline ai {

struct ScoutedPath {
    std::size_t corners = 0;
    bool ends = false;
    bool drops = false;  ///< Whether the last corner is where a drop lands.
};

/// For an actor that is off its mesh, as on a platform, on a narrow wall or in a tight alley. It walks a copy of the
/// body about with the real motor, and writes the first corners of a way to the goal, back to the mesh, or else to
/// the nearest place that it found.
ScoutedPath scout_a_path(const Self& self, Vec3 goal, std::span<Vec3> corners);

}  // namespace lunge::inline ai
