#pragma once

#include "lunge/io/scene.hpp"

namespace lunge::app {

/// What a game is played on.
enum class Medium { screen, headset };

/// Gives each player's kind a `vr` table, and that its `throws`, if the scene has not. Throws `Failure` if the scene
/// cannot be played in a headset.
void fit_for_headset(Scene& scene);

/// Whether a scene is 2D. One that cannot be read is not, so that its mistake is told when it is played.
bool is_2d_scene(const std::filesystem::path& path, const Catalog& catalog);

}  // namespace lunge::app
