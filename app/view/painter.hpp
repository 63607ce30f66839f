#pragma once

#include "draw/renderer.hpp"
#include "figures/wardrobe.hpp"
#include "view/stage.hpp"

namespace lunge::app {

/// Draws the world of one game.
class Painter {
public:
    /// What shows of a first-person player.
    enum class Viewer { nothing, hands, whole };

    struct View {
        Camera camera;
        float blend = 1;  ///< From the last tick but one (0) to the last (1).
        Size size{};
        bool low_quality = false;  ///< With no shadows, plainer clouds and fewer lights.
        Viewer viewer = Viewer::hands;
        std::span<const Block> extras{};
    };

    void draw(const Stage& stage, const View& view);

private:
    std::optional<Rules> rules_;  ///< Whose level the renderer has.
    bool low_quality_ = false;
    std::optional<Renderer> renderer_;
    std::optional<Wardrobe> wardrobe_;
};

}  // namespace lunge::app
