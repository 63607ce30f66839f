#pragma once

#include "draw/canvas.hpp"

namespace lunge::app {

/// One entry of a key to colours.
struct Meaning {
    std::string_view words;
    Ink ink;
};

/// In the order of `CombatLine::Shows`. The overlay and the inspector's timeline share them.
inline constexpr std::array<Meaning, 8> combat_meanings{{{"Windup", {1.0F, 0.62F, 0.1F}},
                                                         {"Active", {1.0F, 0.1F, 0.3F}},
                                                         {"Recovery", {0.4F, 0.45F, 1.0F}},
                                                         {"Charge", {1.0F, 0.95F, 0.55F}},
                                                         {"Block", {0.1F, 0.75F, 0.8F}},
                                                         {"Parry window", {0.55F, 1.0F, 0.2F}},
                                                         {"I-frames", {0.8F, 0.45F, 1.0F}},
                                                         {"Splash", {1.0F, 0.42F, 0.2F}}}};

}  // namespace lunge::app
