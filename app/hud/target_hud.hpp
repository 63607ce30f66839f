#pragma once

#include "draw/canvas.hpp"
#include "view/stage.hpp"

namespace lunge::app {

/// What is pinned to the player's enemies: the lock-on marker, and bars over that target and those lately hit. `boss`
/// has a bar of its own, and may be null.
void draw_targets(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor* boss);

/// Floating damage numbers, and each combo's total.
void draw_damage_numbers(Canvas& canvas, const Stage& stage, const Camera& camera);

}  // namespace lunge::app
