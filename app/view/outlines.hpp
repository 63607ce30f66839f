#pragma once

#include "lunge/sim/world.hpp"
#include "view/combat_colors.hpp"

namespace lunge::app {

inline constexpr std::array<Meaning, 6> outline_meanings{{{"Volume", {0.2F, 0.95F, 0.9F}},
                                                          {"Water", {0.35F, 0.5F, 1.0F}},
                                                          {"Ladder", {0.9F, 0.7F, 0.45F}},
                                                          {"Launch pad", {0.65F, 1.0F, 0.2F}},
                                                          {"Trigger", {1.0F, 0.55F, 0.1F}},
                                                          {"Route", {0.75F, 0.55F, 1.0F}}}};

/// How the debug overlay shows a zone, a trigger's place or a route.
struct Outline {
    const Meaning* meaning = nullptr;  ///< One of `outline_meanings`.
    std::string label{};
    Vec3 middle{};  ///< Where the label goes.
    std::vector<std::pair<Vec3, Vec3>> lines{};
};

std::vector<Outline> outlines_near(const World& world, Vec3 eye, float range);

}  // namespace lunge::app
