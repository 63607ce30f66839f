#pragma once

#include "io/text/document.hpp"
#include "lunge/io/scene.hpp"

// The keys of solids and zones, other than their shapes: the same in a scene and in an editor's properties.

namespace lunge::inline io {

inline constexpr std::array<std::string_view, 13> solid_keys{"name",  "travel",     "speed", "spin",     "axis",
                                                             "pivot", "head_start", "tags",  "friction", "conveyor",
                                                             "door",  "open",       "swing"};
inline constexpr std::array<std::string_view, 17> zone_keys{
    "name",   "travel", "speed", "spin", "axis", "pivot", "head_start", "tags",    "yaw",
    "health", "energy", "give",  "add",  "say",  "next",  "time_scale", "velocity"};

struct SolidKeys {
    SurfaceId surface = 0;
    std::optional<Motion> motion{};
    std::optional<std::string> door{};
    bool starts_open = false;
    std::string name{};
};

/// `center` is what it turns about, unless it has a pivot. `surface` is what its keys add to.
SolidKeys read_solid_keys(const Table& table, Vec3 center, Level& level, Surface surface = {});

/// Returns the platform that they have become, if they move. Its points are then about the motion's `origin`.
ColliderId add_keyed_solid(const SolidKeys& keys, std::vector<Triangle> triangles, StableKey key, Scene& scene);

/// Completes a zone that has its type and its box.
Zone read_zone_keys(const Table& table, Zone zone, Scene& scene);

float read_number(const Table& table, std::string_view key, Range range, float usual = 0);

inline constexpr std::size_t most_surfaces = 4096;

/// Shapes with the same tags, friction and conveyor share a surface. Surface 0 is the plain one.
SurfaceId surface_with(Surface surface, Level& level);

/// The surface whose only tag is "one_way". It is added if the level has none.
SurfaceId one_way_surface(Level& level);

}  // namespace lunge::inline io
