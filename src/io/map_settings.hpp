#pragma once

#include <array>
#include <map>

#include "io/document.hpp"

namespace lunge {

/// What a part of a map is to the game.
enum class Role { scenery, solid, one_way, ladder, hazard, goal, checkpoint, pickup, start, hint, actor };

inline constexpr std::array<std::string_view, 11> role_names{
    "scenery", "solid", "one_way", "ladder", "hazard", "goal", "checkpoint", "pickup", "start", "hint", "actor"};

/// A scene's `[map]` table. Its names are in small letters, and are of layers, classes, objects or IntGrid values.
struct MapSettings {
    struct Choice {
        Role role = Role::scenery;
        std::string kind{};  ///< Of an actor.
        Error place{};
    };

    std::optional<float> pixels_per_metre{};
    std::map<std::string, Choice> chosen{};
    bool guesses_solids = true;
    std::vector<std::string> levels{};
    std::vector<std::string> known_kinds{};  ///< An object that is named for one of these is an actor.
};

MapSettings read_map_settings(const Table& table);

}  // namespace lunge
