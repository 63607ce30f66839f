#pragma once

#include <array>
#include <map>
#include <set>

#include "io/text/document.hpp"

namespace lunge::inline io {

/// What a part of a level file is to the game.
enum class Role {
    scenery,
    solid,
    one_way,
    ladder,
    hazard,
    goal,
    checkpoint,
    pickup,
    slow,
    water,
    launch,
    volume,
    start,
    drop,
    hint,
    actor,
    spawner,
    trigger,
    waypoint,
};

inline constexpr std::array<std::string_view, 19> role_names{
    "scenery", "solid",  "one_way", "ladder", "hazard", "goal",  "checkpoint", "pickup",  "slow",    "water",
    "launch",  "volume", "start",   "drop",   "hint",   "actor", "spawner",    "trigger", "waypoint"};

constexpr bool is_zone(Role role) {
    return role >= Role::ladder && role <= Role::volume;
}

struct Verdict {
    Role role = Role::scenery;
    std::string reason{};  ///< Such as "by the layer's name".
    std::string kind{};    ///< Of an actor.
};

/// A scene's `[map]` table. Its names are in small letters, and one that ends in '*' stands for all that begin so.
struct MapSettings {
    struct Choice {
        Role role = Role::scenery;
        std::string kind{};  ///< Of an actor.
        Error place{};
    };

    /// For the first of a part's names that has one. May be null.
    [[nodiscard]] const Choice* choice_for(const std::vector<std::string>& names) const;

    /// Refuses a choice that is of none of these names, which are in small letters.
    void check_names(const std::set<std::string>& names) const;

    std::optional<float> pixels_per_metre{};
    std::optional<double> units_per_metre{};
    std::optional<bool> z_is_up{};
    std::map<std::string, Choice> chosen{};
    bool guesses_solids = true;
    std::vector<std::string> levels{};
    std::vector<std::string> known_kinds{};  ///< An object that is named for one of these is an actor.
};

MapSettings read_map_settings(const Table& table);

}  // namespace lunge::inline io
