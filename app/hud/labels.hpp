#pragma once

#include "draw/canvas.hpp"
#include "input/bindings.hpp"
#include "view/stage.hpp"

namespace lunge::app {

/// Where a point that is in front of the camera appears.
std::optional<Vec2> on_canvas(const Canvas& canvas, const Camera& camera, Vec3 point);

/// Words that belong to a place in the world.
struct Label {
    std::string words{};
    Vec3 place{};
    float opacity = 1;
};

std::vector<Label> goal_labels(const Stage& stage, Vec3 eye);

/// Those that are in sight, nearest first.
std::vector<Label> sign_labels(const Stage& stage, Vec3 eye, std::span<const ControlHint> controls);
/// As shares of the text's size, so that a sign's lines are the same from any distance.
inline constexpr Vec2 sign_room{26, 11};

/// What the HUD pins to places in the world: goals, signs, and what the player aims at.
void draw_labels(Canvas& canvas, const Stage& stage, const Camera& camera, const Actor& player,
                 std::span<const ControlHint> controls);

}  // namespace lunge::app
