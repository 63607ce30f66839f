#pragma once

#include "io/scene/shape_keys.hpp"

namespace lunge::inline io {

/// The keys that lay out a place. A scene has them, and so does a TOML file that a scene names as its level.
inline constexpr std::array<std::string_view, 10> layout_keys{"box",  "ramp", "stairs", "cylinder", "island",
                                                              "zone", "lamp", "hint",   "sign",     "route"};

/// Of a table with `min` and `max`.
Bounds read_bounds(const Table& table);

/// What is stood on at the top of a ladder.
std::vector<Triangle> ladder_top(const Bounds& ladder);

/// Adds one with no points yet. It refuses a name that is taken.
Level::Route& new_route(const std::string& name, const Error& place, Level& level);

/// Adds the shapes, zones, routes, lamps, hints and signs of a table to the scene.
void read_layout(const Table& table, Scene& scene);

}  // namespace lunge::inline io
