#include "io/tilemap/map_words.hpp"

#include <algorithm>

#include "io/marks.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

// Each list is of words in the singular, with a space at both ends.
constexpr std::string_view solid_words =
    " collision collider collide collidable collideable colliding collisionlayer colision colisione collisione "
    "kollision solid impassable unpassable unwalkable blocked blocking blocker ";
constexpr std::string_view ground_words = " platform ground wall terrain floor block obstacle ";
constexpr std::string_view behind_words = " background bg backdrop sky ";
constexpr std::string_view backdrop_words =
    " background bg backdrop back behind deco decor decoration decorative decal detail shadow parallax overlay air "
    "empty ";
constexpr std::string_view ornament_words =
    " sky cloud prop scenery foliage plant flower tree bush ornament light lighting shading shade fog fx effect "
    "visual cosmetic doodad far distant enemy enemie item torch torche lamp banner vine moss ";
constexpr std::string_view front_words = " foreground fg fore front above over top fringe ";
constexpr std::string_view main_words = " main level world map stage base midground middle mid playground land tile ";
constexpr std::string_view label_words = " label sign signpost text note comment warning caption ";
constexpr std::string_view start_words =
    " spawn start spawnpoint startpoint spawnpo startpo spawnposition startposition ";
constexpr std::string_view player_words = " player hero playerspawn playerstart playerspawnpoint ";
constexpr std::string_view foe_words = " enemy enemie monster mob boss npc ai foe killer ";
constexpr std::string_view zone_words = " zone area volume region tile layer object group pit trap pool item ";
constexpr std::string_view place_words = " point position po pos location layer object marker starting one ";
constexpr std::string_view water_words =
    " zone area volume region tile layer top surface body block pool deep shallow fill front middle bottom left right "
    "edge anim animated animation overlay foreground fg ";

using NameWords = std::vector<std::string>;

bool is_among(std::string_view list, const std::string& word) {
    return list.find(" " + word + " ") != std::string_view::npos;
}

bool has_any(const NameWords& words, std::string_view list) {
    return std::ranges::any_of(words, [list](const std::string& word) { return is_among(list, word); });
}

// With what was written as two words put together, and what was written as one taken apart.
NameWords parted_words(const std::string& name) {
    NameWords words;
    const std::string text = words_in(name);
    for (const std::string_view view : split(text, " ")) {
        std::string word(view);
        if (word == "ground" && !words.empty() && is_among(" fore back mid middle play ", words.back())) {
            words.back() = (words.back() == "middle" ? "mid" : words.back()) + word;
            continue;
        }
        for (const std::string denial : {"non", "not", "no", "un"}) {
            if (!word.starts_with(denial) || !is_among(solid_words, word.substr(denial.size()))) continue;
            words.emplace_back("no");
            word.erase(0, denial.size());
        }
        words.push_back(std::move(word));
    }
    return words;
}

// "Deep water" and "Water zone" are water, but "Water bottle" is not.
bool says_water(const NameWords& words) {
    const auto is_its_word = [](const std::string& word) { return is_among(water_words, word); };
    const auto water = std::ranges::find(words, "water");
    return water != words.end() && std::all_of(water + 1, words.end(), is_its_word);
}

// The last noun says what a thing is: "Cloud platforms" are platforms, and "Platform props" are props.
bool is_trimming(const NameWords& words) {
    return has_any(words, ground_words) && is_among(ornament_words, words.back()) && !has_any(words, " and with ");
}

bool is_facing(const NameWords& words) {
    return has_any(words, " ground wall terrain ") &&
           (words.back() == "grass" || has_any(words, " foreground fg fore above over "));
}

// Such as "Collision off", "No player collision" and "Camera collision".
bool lets_player_through(const NameWords& words) {
    const auto solid = std::ranges::find_if(words, [](const std::string& word) { return is_among(solid_words, word); });
    const bool is_for_others = (has_any(words, foe_words) || has_any(words, " camera bullet projectile ")) &&
                               !has_any(words, " player hero no non not ");
    if (solid == words.end()) return is_for_others && has_any(words, " wall ") && !is_among(foe_words, words.back());
    if (solid + 1 != words.end() && is_among(" off false free disabled none less ", solid[1])) return true;
    return is_for_others ||
           (solid - words.begin() >= 2 && is_among(player_words, solid[-1]) && is_among(" no without ", solid[-2]));
}

bool says_start(const NameWords& words) {
    const auto is_its_word = [](const std::string& word) {
        return is_among(start_words, word) || is_among(player_words, word) || is_among(place_words, word);
    };
    return (has_any(words, start_words) || has_any(words, player_words)) && std::ranges::all_of(words, is_its_word);
}

// Takes out each word that is denied, and returns whether being solid was.
bool drop_denied(NameWords& words) {
    NameWords kept;
    bool denies_solid = false;
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (at + 1 == words.size() || !is_among(" no non not without ", words[at])) {
            kept.push_back(words[at]);
            continue;
        }
        const std::string& denied = words[++at];
        denies_solid = denies_solid || is_among(solid_words, denied) || is_among(" clip col coll physic ", denied);
        if (denied == "walkable" || denied == "passable") kept.emplace_back("solid");
    }
    words = std::move(kept);
    return denies_solid || has_any(words, " noclip fake passable walkthrough ");
}

}  // namespace

MapWords::MapWords(const std::vector<std::string>& names) {
    std::vector<std::string> affirmed;
    bool water = false;
    for (const std::string& name : names) {
        NameWords words = parted_words(name);
        const bool is_first = &name == &names.front();
        // A layer's own name comes before its group's.
        const bool is_open = lets_player_through(words);
        if ((drop_denied(words) || is_open) && !solid) passable = true;
        solid = solid || (has_any(words, solid_words) && !passable && !backdrop);
        ground = ground || has_any(words, ground_words);
        floor = floor || has_any(words, " floor ");
        backdrop = backdrop || has_any(words, backdrop_words);
        behind = behind || has_any(words, behind_words);
        ornament = ornament || has_any(words, ornament_words);
        front = front || has_any(words, front_words);
        is_main = is_main || (is_first && has_any(words, main_words));
        label = label || has_any(words, label_words);
        water = water || (says_water(words) && (is_first || !ground));
        start = start || says_start(words);
        player = player || (says_start(words) && has_any(words, player_words));
        foe = foe || has_any(words, foe_words);
        trimming = trimming || is_trimming(words);
        facing = facing || (is_first && is_facing(words));
        std::erase(words, "water");
        affirmed.emplace_back();
        for (const std::string& word : words) affirmed.back() += word + " ";
    }
    role = role_in(affirmed);
    if (!role && water && !solid) role = Role::water;
}

MapWords MapWords::of_layer(const std::vector<std::string>& names) {
    MapWords all(names);
    const MapWords own({names.front()});
    if (own.role) all.role = own.role;
    if (own.role || (all.role != Role::hazard && all.role != Role::pickup && all.role != Role::goal)) return all;
    const auto gives_role = [&](const std::string& group) {
        NameWords words = parted_words(group);
        while (!words.empty() && is_among(zone_words, words.back())) words.pop_back();
        if (words.empty() || role_in({words.back()}) != all.role) return mentions({group}, {"hazard", "deadly"});
        return !(own.ground || own.solid) || !is_among(" lava gem ", words.back());
    };
    if (std::none_of(names.begin() + 1, names.end(), gives_role)) all.role.reset();
    return all;
}

bool ends_in(const std::string& name, std::string_view list) {
    const NameWords words = parted_words(name);
    return !words.empty() && is_among(list, words.back());
}

}  // namespace lunge::inline io
