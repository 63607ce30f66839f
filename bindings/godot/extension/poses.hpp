// The class LungePoses, which copies actors' poses to their nodes. GDScript would take several times as long.
#pragma once

namespace lunge_godot {

void add_poses();

}  // namespace lunge_godot
