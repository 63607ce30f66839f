#pragma once

#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// A start that is moved by less than this, in metres, is not worth a warning.
inline constexpr float unremarkable_move = 0.1F;

/// The yaw along which the most of a level can be seen.
float longest_view(const TriangleMesh& geometry, Vec3 eye);

/// In 2D: the middle of the longest ground that a body can walk, if there is any. A roof over the whole level is last.
std::optional<Vec3> find_longest_floor(const Level& level, const TriangleMesh& geometry, const CapsuleShape& body);

}  // namespace lunge::inline io
