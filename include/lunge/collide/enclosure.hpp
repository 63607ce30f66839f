#pragma once

#include "lunge/collide/collision.hpp"

namespace lunge {

/// How many solids a point is inside. They are hollow, so a body fits inside a large one. One with a gap or no bottom
/// counts too, unless `closed_only`. `faces` is working memory.
int solids_around(const Collision& collision, Vec3 point, bool is_2d, std::vector<Face>& faces,
                  bool closed_only = false);

inline bool is_inside_a_solid(const Collision& collision, Vec3 point, bool is_2d, std::vector<Face>& faces) {
    return solids_around(collision, point, is_2d, faces) > 0;
}

}  // namespace lunge
