#pragma once

#include "lunge/io/scene.hpp"

namespace lunge {

/// Moves an actor that starts inside block-out shapes out by the shortest way, up or sideways, and warns of it.
/// The motor cannot do this: to it a solid is only its surface, and a body deep inside touches nothing.
void leave_shapes(Scene& scene, SceneActor& actor, const Body& body);

/// The yaw along which the most of a level can be seen.
float longest_view(const TriangleMesh& geometry, Vec3 eye);

/// In 2D: the middle of the longest ground that a body can walk, if there is any. A roof over the whole level is last.
std::optional<Vec3> find_longest_floor(const Level& level, const TriangleMesh& geometry, const CapsuleShape& body);

}  // namespace lunge
