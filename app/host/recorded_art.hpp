#pragma once

#include "host/scene_note.hpp"
#include "lunge/app/run.hpp"

namespace lunge::app {

/// The scene of a recording's note, with the images, meshes and models that can be found on this machine. They are
/// looked for beside the recording, in the current folder, in the folders of those two, and among the built-in games.
Scene with_recorded_art(SceneNote note, const Rules& rules, const std::filesystem::path& recording,
                        const Options& program);

}  // namespace lunge::app
