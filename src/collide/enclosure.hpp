#pragma once

#include "lunge/collide/collision.hpp"

namespace lunge {

/// Solids are hollow, so a body fits inside a large one. `faces` is working memory.
bool is_inside_a_solid(const Collision& collision, Vec3 point, bool is_2d, std::vector<Face>& faces);

}  // namespace lunge
