#pragma once

#include "lunge/io/scene.hpp"

namespace lunge::app {

/// What `lunge info` says of a scene's game logic, and of the properties in its level that nothing used.
struct LogicFacts {
    struct TriggerFacts {
        std::string name;
        std::string keys;  ///< Its conditions and actions, in a few words.
        std::optional<Vec3> middle;
    };

    std::vector<Keyed<double>> variables{};
    std::vector<std::string> items{};
    std::vector<TriggerFacts> triggers{};
    std::vector<std::string> next_scenes{};
    std::vector<LevelObject> objects{};
};

LogicFacts logic_facts_of(const Scene& scene, const World& world);

/// Whole lines. There are none for what the scene lacks.
std::string logic_text(const LogicFacts& facts, bool is_2d);

}  // namespace lunge::app
