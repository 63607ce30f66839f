#pragma once

#include "lunge/io/scene.hpp"

// What the program keeps in a recording's note, as JSON: the actors' names, and the scene's appearance. It names
// files from the scene's folder, and says nothing of where that is.

namespace lunge::app {

/// A `remark` is for whoever replays it, and comes back as the scene's one note.
std::string note_of(const Scene& scene, std::string_view remark = {});

struct SceneNote {
    struct File {
        std::filesystem::path path;
        std::uintmax_t size = 0;
    };

    /// Its first file is the scene's own. That, and its images, are relative to the scene's folder.
    Scene scene;
    std::vector<File> files;                      ///< Some of those that it was made from, to know its folder by.
    std::optional<std::filesystem::path> meshes;  ///< A level file that has a look of its own.
    std::optional<std::filesystem::path> folder;  ///< Where it was made. Only a recording of version 1 says.
    bool has_whole_style = false;                 ///< Otherwise the scene has at most the name of one.
};

/// Any other note, such as one from a user's own game, gives a scene with no names and the plain look.
SceneNote read_note(const std::string& note);

}  // namespace lunge::app
