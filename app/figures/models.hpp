#pragma once

#include "lunge/sim/rules.hpp"

namespace lunge::app {

/// The figures that the program can draw.
enum class Model { traveller, sentinel, runner, climber, archer, shinobi, ninja, grunt, warrior, sawbot, drone, boss };

/// The one that `animation.model` names. Without a known name, players are travellers and the rest sentinels.
Model model_of(const Kind& kind);

constexpr bool is_robot(Model model) {
    return model >= Model::sawbot;
}

/// Whether its `gun` is drawn as shuriken.
constexpr bool throws_shuriken(Model model) {
    return model == Model::shinobi || model == Model::ninja;
}

/// One for each name that is no model's.
std::vector<Error> unknown_models(const Rules& rules, const std::string& file);

}  // namespace lunge::app
