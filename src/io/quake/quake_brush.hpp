#pragma once

#include "io/affine.hpp"
#include "io/quake/quake_file.hpp"
#include "lunge/collide/triangle.hpp"

namespace lunge::inline io {

/// A brush's shape, in the world. Each triangle's `surface` is its face's place in the brush. There are none if its
/// planes enclose nothing, or are open on a side.
std::vector<Triangle> triangles_of(const QuakeBrush& brush, const Affine& to_world, const Error& place);

/// What a brush's textures and flags make of it.
enum class Filling { solid, clip, sky, water, lava, portal, mist, origin, tool };

Filling filling_of(const QuakeBrush& brush);

/// Whether Quake 2's flags make its sides climbable.
bool is_ladder(const QuakeBrush& brush);

/// Whether a face of a brush that is drawn is drawn itself.
bool is_seen(const QuakeFace& face);

}  // namespace lunge::inline io
