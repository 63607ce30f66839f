#pragma once

#include "draw/canvas.hpp"
#include "input/bindings.hpp"
#include "view/stage.hpp"

namespace lunge::app {

/// What the player is told while standing where `use` does something.
struct Prompt {
    std::string control{};
    std::string action{};
    std::string needs{};  ///< Why it is locked: "Needs gate key". It is empty if it is not.
    float refusal = 0;    ///< From 1 as a press is turned away, down to 0.
};
std::optional<Prompt> prompt_for(const Stage& stage, const Actor& player, std::span<const ControlHint> controls);

Vec2 size_of_prompt(Canvas& canvas, const Prompt& prompt);
void draw_prompt(Canvas& canvas, const Prompt& prompt, const Rect& panel);

}  // namespace lunge::app
