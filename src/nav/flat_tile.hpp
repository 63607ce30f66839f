#pragma once

#include <span>

#include "lunge/collide/collision.hpp"

namespace lunge {

/// If the faces are nothing but level sheets that each cover the whole column, their heights from the lowest up.
/// Such a tile needs no voxels, which is what makes a wide ground plane cheap.
std::optional<std::vector<float>> covering_sheets(std::span<const Face> faces, const Bounds& column);

}  // namespace lunge
