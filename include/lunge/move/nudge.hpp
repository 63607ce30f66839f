#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

/// In 2D: if a corner would stop `move`, and a shift of up to `most` along one of `ways` would clear it, makes the
/// least such shift.
void nudge_round_corner(Self& self, Vec3 move, std::initializer_list<Vec3> ways, float most);

/// The same for a head that is about to rise by `rise`. It is never shifted against its own speed.
void nudge_head(Self& self, float rise, float most);

}  // namespace lunge
