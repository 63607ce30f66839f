#pragma once

#include "draw/canvas.hpp"
#include "view/stage.hpp"

// What enemies sense and plan, and hitboxes, drawn over the game.

namespace lunge::app {

/// Cones, ranges, paths, hitboxes, and the outlines of zones, triggers and routes.
void paint_overlay(Picture& picture, const World& world);

/// Those of one actor.
void add_overlay_shapes(std::vector<Block>& shapes, const World& world, const Actor& actor, Vec3 eye);

/// The hitboxes and guards of those who are near, and splashes.
void add_combat_shapes(std::vector<Block>& shapes, const World& world, Vec3 eye);

/// Each enemy's name and states, and a key to the colours.
void draw_overlay(Canvas& canvas, const Stage& stage, const Camera& camera);

}  // namespace lunge::app
