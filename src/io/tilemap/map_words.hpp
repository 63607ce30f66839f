#pragma once

#include <optional>

#include "io/map_settings.hpp"

namespace lunge::inline io {

/// What the names of a layer, a tile or an object say of it. A word that is denied, as in "No Ladder", says nothing.
struct MapWords {
    explicit MapWords(const std::vector<std::string>& names);

    std::optional<Role> role;
    bool solid = false;     ///< Such as "Collision".
    bool passable = false;  ///< Such as "No Collision".
    bool ground = false;    ///< Such as "Platforms", but not "ForeGround".
    bool floor = false;     ///< Ground that, seen from above, is walked over.
    bool backdrop = false;  ///< Such as "Background walls": scenery, whatever else it says.
    bool behind = false;    ///< A backdrop that would hide the actors.
    bool ornament = false;  ///< Such as "Clouds": scenery, unless it also says that it is ground.
    bool front = false;     ///< Such as "Foreground", which is the ground of a map that has no other.
    bool main = false;      ///< Such as "Level".
    bool label = false;     ///< Such as "Lava sign", which only tells of something.
    bool start = false;     ///< Such as "Player spawn", with no other word, unlike "Behind player".
};

}  // namespace lunge::inline io
