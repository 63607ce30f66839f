#pragma once

#include "io/quake/quake_links.hpp"
#include "lunge/io/scene.hpp"

// The zones that brushes make.

namespace lunge::inline io {

Bounds bounds_of_all(std::span<const Triangle> triangles);

/// Boxes that together hold a brush, and little more. A brush that is a box gives just that.
std::vector<Bounds> boxes_filling(std::span<const Triangle> brush);

/// The places of the boxes, in groups that are joined by touching. `place` is for a refusal.
std::vector<std::vector<std::size_t>> touching_groups(std::span<const Bounds> boxes, const Error& place);

/// Where a body can climb, for brushes that may be whole ladders or single rungs.
std::vector<Bounds> ladders_round(std::span<const Bounds> brushes, const Error& place);

/// What a `trigger_push` gives, so that a body goes where it does in Quake.
Vec3 push_velocity(const PlacedEntity& push, const QuakeLinks& links);

/// Returns its place in `Level::zones`.
std::size_t append_zone(Zone zone, Scene& scene);

}  // namespace lunge::inline io
