#pragma once

#include "draw/canvas.hpp"
#include "host/reloader.hpp"

namespace lunge::app {

/// At the top left: that a saved file is being read, has been, or has a mistake. It takes its place before the HUD or
/// a menu does, and is drawn after them.
class ReloadBanner {
public:
    ReloadBanner(Canvas& canvas, const Reloader::Status& status);

    void draw() const;

private:
    Canvas& canvas_;
    std::string_view title_;
    Ink ink_;
    Paragraph body_;
    std::optional<float> progress_;
    Rect box_;
};

void draw_progress(Canvas& canvas, const Rect& place, float share);

/// In the middle of the canvas.
void draw_loading(Canvas& canvas, const Loading& loading);

}  // namespace lunge::app
