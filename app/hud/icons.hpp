#pragma once

#include "draw/canvas.hpp"

// Small pictures, about 18 units across, each drawn round its `middle`.

namespace lunge::app {

/// The words of the name choose a shape and a colour, as in "red_key". Any other name is a token with its initial.
void draw_item_icon(Canvas& canvas, Vec2 middle, std::string_view name);

void draw_padlock(Canvas& canvas, Vec2 middle, Ink ink);

}  // namespace lunge::app
