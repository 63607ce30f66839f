#pragma once

#include "draw/canvas.hpp"
#include "input/bindings.hpp"
#include "view/stage.hpp"

namespace lunge::app {

/// Where a point that is in front of the camera appears.
std::optional<Vec2> on_canvas(const Canvas& canvas, const Camera& camera, Vec3 point);

/// What the HUD pins to places in the world: goals, signs, and what the player aims at.
void draw_labels(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor& player,
                 std::span<const ControlHint> controls);

}  // namespace lunge::app
