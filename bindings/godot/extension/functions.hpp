// The C API's functions as methods, and its constants and errors as the class Lunge.
#pragma once

#include <lunge/lunge.h>

namespace lunge_godot {

void add_functions();

/// A failure goes to Godot's console, or to the `Lunge.catch_errors` that is running.
bool succeeded(LungeStatus status);

}  // namespace lunge_godot
