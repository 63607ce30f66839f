#pragma once

#include <optional>

#include "io/map_settings.hpp"

namespace lunge::inline io {

/// What the names of a layer, a tile or an object say of it. A word that is denied, as in "No Ladder", says nothing.
struct MapWords {
    explicit MapWords(const std::vector<std::string>& names);
    /// Its own name comes first. A group that is named for a place, such as "Lava cave", gives it no role.
    static MapWords of_layer(const std::vector<std::string>& names);

    std::optional<Role> role;
    bool solid = false;     ///< Such as "Collision".
    bool passable = false;  ///< Such as "No Collision".
    bool ground = false;    ///< Such as "Platforms", but not "ForeGround".
    bool floor = false;     ///< Ground that, seen from above, is walked over.
    bool backdrop = false;  ///< Such as "Background walls": scenery, whatever else it says.
    bool behind = false;    ///< A backdrop that would hide the actors.
    bool ornament = false;  ///< Such as "Clouds": scenery, unless it also says that it is ground.
    bool front = false;     ///< Such as "Foreground", which is the ground of a map that has no other.
    bool is_main = false;   ///< Such as "Level".
    bool label = false;     ///< Such as "Lava sign", which only tells of something.
    bool start = false;     ///< Such as "Player spawn", with no other word, unlike "Behind player".
    bool player = false;    ///< A start that says whose it is.
    bool foe = false;       ///< Such as "Enemy spawn".
    bool trimming = false;  ///< Such as "Wall torches", which is only on the ground.
    bool facing = false;    ///< Such as "Foreground walls" or "Ground grass", which may be ground or may cover it.
};

/// Whether the last word of a name is in a list, which has a space at both ends.
bool ends_in(const std::string& name, std::string_view list);

}  // namespace lunge::inline io
