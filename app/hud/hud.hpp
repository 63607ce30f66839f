#pragma once

#include "draw/screen.hpp"
#include "input/bindings.hpp"
#include "view/stage.hpp"

namespace lunge::app {

/// The bars, the crosshair, the way to the exit, hints and the controls.
void draw_hud(Canvas& canvas, const Stage& stage, const Camera& camera, std::span<const ControlHint> hints);

}  // namespace lunge::app
