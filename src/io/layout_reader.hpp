#pragma once

#include "io/document.hpp"
#include "lunge/io/scene.hpp"

namespace lunge {

/// The keys that lay out a place. A scene has them, and so does a TOML file that a scene names as its level.
inline constexpr std::array<std::string_view, 9> layout_keys{"box",  "ramp", "stairs", "cylinder", "island",
                                                             "zone", "lamp", "hint",   "sign"};

/// Of a table with `min` and `max`.
Bounds read_bounds(const Table& table);

/// Adds the shapes, zones, lamps, hints and signs of a table to the scene.
void read_layout(const Table& table, Scene& scene);

}  // namespace lunge
