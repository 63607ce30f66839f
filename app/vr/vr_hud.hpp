#pragma once

#include "vr/world_hud.hpp"
#include "vr/wrist_hud.hpp"

namespace lunge::app {

/// The HUD of a player in a headset: panels on a wrist, and standing in the world. It needs an OpenGL context.
class VrHud {
public:
    /// As `Canvas::use_fonts`.
    std::vector<Error> use_fonts(const Scene& scene) { return sheet_.canvas().use_fonts(scene); }

    /// Once a frame, between `Painter::paint` and `Painter::draw`. `seconds` is the real time since the last frame.
    void add_to(Picture& picture, const Stage& stage, const Wearer& wearer, std::span<const ControlHint> controls,
                float seconds);

private:
    [[nodiscard]] Board::Message notice_of(const Stage& stage, std::span<const ControlHint> controls, float seconds);
    void add_logic(Cards& cards, const Stage& stage, const Wearer& wearer, std::span<const ControlHint> controls,
                   float seconds);

    Sheet sheet_{{1536, 1152}, 1.5F};
    WristHud wrist_;
    Board hint_{25, {18}};
    Board message_{8, {18}};
    Board prompt_{-24, {}};
    Board notice_{-12, {.size = 17, .tracking = 0.06F}};
    std::optional<Vec3> viewer_;  ///< In the room: a point near the head, which small movements of that leave alone.
    float notice_freshness_ = 0;
    float seconds_shown_ = 0;
};

}  // namespace lunge::app
