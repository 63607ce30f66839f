#pragma once

#include "draw/renderer.hpp"
#include "figures/wardrobe.hpp"
#include "view/stage.hpp"
#include "view/zone_art.hpp"
#include "vr/wearer.hpp"

namespace lunge::app {

/// Builds pictures of one game's world, and draws them.
class Painter {
public:
    /// What shows of a first-person player.
    enum class Viewer { nothing, hands, whole };

    /// What a picture is of.
    struct Moment {
        Camera camera;             ///< The viewer: a flat screen's camera, or the head between two eyes.
        float blend = 1;           ///< From the last tick but one (0) to the last (1).
        bool low_quality = false;  ///< With no shadows, plainer clouds and fewer lights.
        Viewer viewer = Viewer::hands;
        std::span<const Block> extras{};
        const Wearer* wearer = nullptr;  ///< With one, the picture is for a headset, and `camera` is at its head.
    };

    /// Once a frame.
    Picture paint(const Stage& stage, const Moment& moment);

    /// The picture that was painted last, from any number of views.
    void draw(const Picture& picture, std::span<const View> views) { renderer_->draw(picture, views); }

    /// Both, for the one view of the moment's camera.
    void draw(const Stage& stage, const Moment& moment, Target target) {
        draw(paint(stage, moment), std::array{View::of(moment.camera, target)});
    }

private:
    void follow(const Stage& stage, bool low_quality);

    std::optional<Rules> rules_;  ///< Whose level the renderer has.
    const Game* game_ = nullptr;  ///< Whose appearance it has. A recording may change that alone.
    bool low_quality_ = false;
    std::optional<Renderer> renderer_;
    std::optional<Wardrobe> wardrobe_;
    ZoneArt zones_;
};

}  // namespace lunge::app
