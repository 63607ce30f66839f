#pragma once

#include "lunge/io/scene.hpp"

// What the program keeps in a recording's note, as JSON: the actors' names, and the scene's appearance.

namespace lunge::app {

std::string note_of(const Scene& scene);

/// Any other note, such as one from a user's own game, gives a scene with no names and the plain look.
Scene scene_of_note(const std::string& note);

}  // namespace lunge::app
