// LungeTuning3D and LungeTuning2D, the bases of the actor nodes. The editor runs none of a node's scripts once a user's
// own extends them, so only a native class can show tuning in the inspector. It leaves the work to inner/tuning.gd.
#pragma once

namespace lunge_godot {

void add_inspector();

}  // namespace lunge_godot
