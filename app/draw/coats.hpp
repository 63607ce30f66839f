#pragma once

#include "draw/level_mesh.hpp"
#include "lunge/sim/level.hpp"

namespace lunge::app {

/// What is laid over a surface to show how it behaves.
enum class Coat { none, ice, belt };

Coat coat_of(const Level& level, SurfaceId surface);

/// The triangles of those coats, for coat.vert; or none. `paints` has one for each triangle. The first `covered` are
/// drawn by a level file's own meshes, which show through. In 2D a belt is a band under its top edge.
std::optional<VertexArray> coats_of(std::span<const Triangle> triangles, std::span<const Paint> paints,
                                    const Level& level, std::size_t covered, bool is_2d);

}  // namespace lunge::app
