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
    "visual cosmetic doodad far distant enemy enemie item ";
constexpr std::string_view front_words = " foreground fg fore front above over top fringe ";
constexpr std::string_view main_words = " main level world map stage base midground middle mid playground land tile ";
constexpr std::string_view label_words = " label sign signpost text note comment warning caption ";
constexpr std::string_view start_words = " player hero spawn start spawnpoint playerspawn playerstart ";
constexpr std::string_view place_words = " point position po pos location layer object marker starting one ";
constexpr std::string_view water_words =
    " zone area volume region tile layer top surface body block pool deep shallow fill front middle bottom left right "
    "edge anim animated animation overlay foreground fg ";

using Words = std::vector<std::string>;

bool is_among(std::string_view list, const std::string& word) {
    return list.find(" " + word + " ") != std::string_view::npos;
}

bool has_any(const Words& words, std::string_view list) {
    return std::ranges::any_of(words, [list](const std::string& word) { return is_among(list, word); });
}

// With what was written as two words put together, and what was written as one taken apart.
Words parted_words(const std::string& name) {
    Words words;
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
bool says_water(const Words& words) {
    const auto is_its_word = [](const std::string& word) { return is_among(water_words, word); };
    const auto water = std::ranges::find(words, "water");
    return water != words.end() && std::all_of(water + 1, words.end(), is_its_word);
}

// Takes out each word that is denied, and returns whether being solid was.
bool drop_denied(Words& words) {
    Words kept;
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
        Words words = parted_words(name);
        const bool is_first = &name == &names.front();
        // A layer's own name comes before its group's.
        if (drop_denied(words) && !solid) passable = true;
        solid = solid || (has_any(words, solid_words) && !passable && !backdrop);
        ground = ground || has_any(words, ground_words);
        floor = floor || has_any(words, " floor ");
        backdrop = backdrop || has_any(words, backdrop_words);
        behind = behind || has_any(words, behind_words);
        ornament = ornament || has_any(words, ornament_words);
        front = front || has_any(words, front_words);
        main = main || (is_first && has_any(words, main_words));
        label = label || has_any(words, label_words);
        water = water || (says_water(words) && (is_first || !ground));
        start = start || (has_any(words, start_words) && std::ranges::all_of(words, [](const std::string& word) {
                              return is_among(start_words, word) || is_among(place_words, word);
                          }));
        std::erase(words, "water");
        affirmed.emplace_back();
        for (const std::string& word : words) affirmed.back() += word + " ";
    }
    role = role_in(affirmed);
    if (!role && water && !solid) role = Role::water;
}

}  // namespace lunge::inline io
