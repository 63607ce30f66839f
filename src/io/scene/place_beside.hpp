#pragma once

#include "lunge/io/scene.hpp"

namespace lunge::inline io {

/// Free and safe floor that a body can step to from where the scene's first actor starts. With none, it is that very
/// place, from which bodies ease apart by themselves.
Vec3 place_beside_the_first(const Scene& scene, const CapsuleShape& body);

}  // namespace lunge::inline io
