#pragma once

#include "input/bindings.hpp"
#include "view/stage.hpp"
#include "vr/wearer.hpp"

namespace lunge::app {

/// The HUD of a player in a headset: panels on a wrist, and standing in the world. It needs an OpenGL context.
class VrHud {
public:
    /// As `Canvas::use_fonts`.
    std::vector<Error> use_fonts(const Scene&) { return {}; }

    /// Once a frame, after `Painter::paint` and before the eyes are begun, since it draws to a texture of its own.
    /// `seconds` is the real time since the last frame.
    void add_to(Picture&, const Stage&, const Wearer&, std::span<const ControlHint>, float /*seconds*/) {}
};

}  // namespace lunge::app
