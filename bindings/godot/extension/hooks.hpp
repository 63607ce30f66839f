// The two functions through which the library calls scripts: for files, and for the hooks of parts.
#pragma once

namespace lunge_godot {

void add_hooks();

}  // namespace lunge_godot
