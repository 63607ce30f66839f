#pragma once

#include "lunge/io/scene_sources.hpp"
#include "structs.hpp"

namespace lunge::c {

template <>
inline constexpr LungeMesh defaults_of<LungeMesh>{nullptr, nullptr, nullptr, nullptr, 0, 0, 3, LUNGE_TRIANGLES};

/// A copy of all that it points to.
HostMesh read_mesh(const LungeMesh* mesh, std::size_t size);

}  // namespace lunge::c
