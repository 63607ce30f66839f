#pragma once

#include "lunge/vr/vr_body.hpp"

namespace lunge::inline vr {

/// Scales a throw, gives it its aim assist, and presses its button. Returns false if its numbers make no sense.
bool take_throw(const VrBody& body, Self& self, const ThrowInput& thrown);

}  // namespace lunge::inline vr
