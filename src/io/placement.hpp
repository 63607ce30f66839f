#pragma once

#include "lunge/io/scene.hpp"

namespace lunge {

/// Moves an actor that starts inside block-out shapes out by the shortest way, up or sideways, and warns of it.
/// The motor cannot do this: to it a solid is only its surface, and a body deep inside touches nothing.
void leave_shapes(Scene& scene, SceneActor& actor, const Body& body);

/// The yaw along which the most of a level can be seen.
float longest_view(const TriangleMesh& geometry, Vec3 eye);

}  // namespace lunge
