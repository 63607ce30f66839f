#pragma once

#include "io/text/document.hpp"
#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// The keys that lay out a place. A scene has them, and so does a TOML file that a scene names as its level.
inline constexpr std::array<std::string_view, 9> layout_keys{"box",  "ramp", "stairs", "cylinder", "island",
                                                             "zone", "lamp", "hint",   "sign"};

/// Of a table with `min` and `max`.
Bounds read_bounds(const Table& table);

inline constexpr std::size_t most_surfaces = 4096;

/// Shapes with the same tags share a surface. Surface 0 has none.
SurfaceId surface_with(Surface surface, Level& level);

/// The surface whose only tag is "one_way". It is added if the level has none.
SurfaceId one_way_surface(Level& level);

/// What is stood on at the top of a ladder.
std::vector<Triangle> ladder_top(const Bounds& ladder);

/// Adds the shapes, zones, lamps, hints and signs of a table to the scene.
void read_layout(const Table& table, Scene& scene);

}  // namespace lunge::inline io
