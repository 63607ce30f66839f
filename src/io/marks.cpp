#include "io/marks.hpp"

#include <algorithm>

#include "lunge/core/text.hpp"

namespace lunge::inline io {

std::string words_in(std::string_view name) {
    const auto is_small = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    std::string words = " ";
    const auto end_word = [&words] {
        if (words.ends_with('s') && !words.ends_with("ss")) words.pop_back();
        if (!words.ends_with(' ')) words += ' ';
    };
    for (std::size_t at = 0; at < name.size(); ++at) {
        const bool is_letter = is_small(name[at]) || is_capital(name[at]);
        if (!is_letter || (at > 0 && is_capital(name[at]) && is_small(name[at - 1]))) end_word();
        if (is_letter) words += lowercase(name.substr(at, 1));
    }
    end_word();
    return words;
}

bool mentions(const std::vector<std::string>& names, std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(names, [&](const std::string& name) {
        const std::string words = words_in(name);
        return std::ranges::any_of(phrases, [&](std::string_view phrase) {
            return words.find(" " + std::string(phrase) + " ") != std::string::npos;
        });
    });
}

std::optional<Role> role_in(const std::vector<std::string>& names) {
    if (mentions(names, {"one way", "oneway", "jump through", "jumpthrough", "jump thru", "jumpthru", "semisolid",
                         "semi solid"}))
        return Role::one_way;
    if (mentions(names, {"ladder", "climbable"})) return Role::ladder;
    if (mentions(names, {"hazard", "spike", "lava", "death", "deadly", "kill", "killzone"})) return Role::hazard;
    if (mentions(names, {"checkpoint", "check point"})) return Role::checkpoint;
    if (mentions(names, {"goal", "exit", "finish"})) return Role::goal;
    if (mentions(names, {"pickup", "coin", "gem", "collectible", "collectable"})) return Role::pickup;
    return std::nullopt;
}

bool is_start(const std::vector<std::string>& names) {
    const auto is_bare = [](const std::string& name) {
        const std::string words = words_in(name);
        return words == " spawn " || words == " start " || words == " spawn point " || words == " start point " ||
               words == " spawnpoint ";
    };
    return mentions(names, {"player", "hero"}) || std::ranges::any_of(names, is_bare);
}

bool is_on(const std::string& value) {
    return value == "1" || lowercase(value) == "true";
}

bool is_off(const std::string& value) {
    constexpr std::array<std::string_view, 7> words{"", "0", "0.0", "false", "no", "none", "off"};
    return std::ranges::count(words, lowercase(value)) > 0;
}

std::optional<std::pair<bool, std::string>> solid_mark(const Properties& properties) {
    for (const char* key : {"collides", "solid", "collision", "collidable", "collider"}) {
        if (const std::string* value = properties.find(key)) return std::pair(!is_off(*value), key);
    }
    const std::string* body = properties.find("bodytype");
    if (body == nullptr) return std::nullopt;
    return std::pair(lowercase(*body) == "static", "bodyType");
}

}  // namespace lunge::inline io
