#pragma once

#include "lunge/io/scene.hpp"

// What the program keeps in a recording's note, as JSON: the actors' names, and the scene's appearance.

namespace lunge::app {

/// A `remark` is for whoever replays it, and comes back as the scene's one note.
std::string note_of(const Scene& scene, std::string_view remark = {});

/// Any other note, such as one from a user's own game, gives a scene with no names and the plain look.
Scene scene_of_note(const std::string& note);

}  // namespace lunge::app
