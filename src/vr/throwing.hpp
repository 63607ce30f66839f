#pragma once

#include "lunge/vr/vr_body.hpp"

// A throw, from the hand's letting go to the shot or the marker that it becomes.

namespace lunge::inline vr {

/// Scales a throw, gives it its aim assist, and presses its button. Returns false if its numbers make no sense.
bool take_throw(const VrBody& body, Self& self, const ThrowInput& thrown);

/// In each tick: presses again for a throw that had to wait, and gives up on one that has waited too long.
void press_for_throws(Self& self, VrBody::Kept& kept);

/// The oldest that waits for a button; or null.
const VrBody::Release* release_for(const VrBody::Kept& kept, Button button);

/// Forgets that one, and its press.
void finish_throw(Self& self, Button button);

}  // namespace lunge::inline vr
