#pragma once

#include "draw/renderer.hpp"
#include "play/stage.hpp"

namespace lunge::app {

/// Draws the world of one game.
class Painter {
public:
    /// `blend` is from the last tick but one (0) to the last (1).
    void draw(const Stage& stage, const Camera& camera, float blend, Size size, bool with_hands = true);

private:
    std::optional<Rules> rules_;  ///< Whose level the renderer has.
    std::optional<Renderer> renderer_;
};

}  // namespace lunge::app
