#pragma once

#include "draw/canvas.hpp"
#include "host/reloader.hpp"

namespace lunge::app {

/// Across the top: that a saved file is being read, has been, or has a mistake.
void draw_reload_banner(Canvas& canvas, const Reloader::Status& status);

void draw_progress(Canvas& canvas, const Rect& place, float share);

}  // namespace lunge::app
