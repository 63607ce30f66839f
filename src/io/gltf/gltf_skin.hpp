#pragma once

#include "io/gltf/gltf_accessor.hpp"
#include "io/mesh_file.hpp"

namespace lunge::inline io {

/// A skin's inverse bind matrices: one for each of its joints, of which it has at least one.
std::vector<Affine> binds_of(const Node& skin, Accessors& accessors);

/// Refuses `node` if a corner follows a joint that its skin lacks.
void check_grips(const Node& node, std::span<const Rig::Grip> grips, std::size_t joints);

/// Moves each corner to where its bones, which lead from the mesh to the world, take it.
void bend(MeshObject::Run& run, std::span<const Affine> bones, const Error& place);

}  // namespace lunge::inline io
