#pragma once

#include "lunge/ai/follow.hpp"

namespace lunge::inline ai {

/// One tick of a follower's controls: it trails its leader, or rests near that player and out of the way.
void keep_with_leader(Self& self, Follow::Active& active);

}  // namespace lunge::inline ai
