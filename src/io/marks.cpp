#include "io/marks.hpp"

#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

// The words of a name, in small letters and with no plural, each between spaces: "KillZones2" gives " kill zone ".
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

// Any other value may name a shape, as in Collider: "Mesh".
bool is_off(const std::string& value) {
    constexpr std::array<std::string_view, 7> words{"", "0", "0.0", "false", "no", "none", "off"};
    return std::ranges::count(words, lowercase(value)) > 0;
}

}  // namespace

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

std::optional<std::pair<bool, std::string>> solid_mark(const Properties& properties) {
    for (const char* key : {"collides", "solid", "collision", "collidable", "collider"}) {
        if (const std::string* value = properties.find(key)) return std::pair(!is_off(*value), key);
    }
    const std::string* body = properties.find("bodytype");
    if (body == nullptr) return std::nullopt;
    return std::pair(lowercase(*body) == "static", "bodyType");
}

float number_property(const Properties& properties, const Error& place, const char* name, Range range, float usual) {
    const std::string* found = properties.find(name);
    if (found == nullptr) return usual;
    const std::optional<double> value = parse_number<double>(*found);
    if (!value || !(*value >= range.low && *value <= range.high)) {
        refuse_at(place, "its property " + in_quotes(name) + " must be a number from " + number_text(range.low) +
                             " to " + number_text(range.high) + ", not " + in_quotes(*found));
    }
    return static_cast<float>(*value);
}

Motion motion_of(const Properties& properties, const Error& place) {
    constexpr Range far{-largest_coordinate, largest_coordinate};
    const auto number = [&](const char* name, Range range) { return number_property(properties, place, name, range); };
    const Vec3 travel{number("travel_x", far), number("travel_y", far), number("travel_z", far)};
    if (travel == Vec3{}) return {};
    const Motion motion{
        .travel = travel, .speed = number("speed", {0, 1000}), .head_start = number("head_start", {0, 1e6})};
    if (motion.speed == 0) refuse_at(place, "it has a travel, so it needs the property 'speed', above 0");
    return motion;
}

Zone zone_of(Role role, const Bounds& box, const Properties& properties, const Error& place) {
    const auto type = std::ranges::find(Zone::type_names, role_names[static_cast<std::size_t>(role)]);
    Zone zone{static_cast<Zone::Type>(type - Zone::type_names.begin()), box, 0, motion_of(properties, place)};
    zone.gift = {number_property(properties, place, "health", zero_or_more),
                 number_property(properties, place, "energy", zero_or_more)};
    zone.time_scale = number_property(properties, place, "time_scale", {0, 10}, zone.time_scale);
    zone.tags = surface_of(properties).tags;
    return zone;
}

Surface surface_of(const Properties& properties) {
    const std::string* found = properties.find("tags");
    Surface surface;
    if (found == nullptr) return surface;
    for (const std::string_view tag : split(*found, ", ")) surface.tags.emplace_back(tag);
    return surface;
}

}  // namespace lunge::inline io
