#pragma once

#include "draw/canvas.hpp"
#include "play/stage.hpp"

namespace lunge::app {

/// What the HUD pins to places in the world: goals, signs, and what the player aims at.
void draw_labels(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor& player);

}  // namespace lunge::app
