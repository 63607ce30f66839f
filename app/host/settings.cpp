#include "host/settings.hpp"

#include <algorithm>
#include <cmath>

#include "host/json.hpp"

namespace lunge::app {
namespace {

using nlohmann::json;

constexpr std::array<std::string_view, 3> quality_names{"automatic", "low", "high"};

std::string in_small_letters(std::string text) {
    for (char& letter : text) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return text;
}

// Calls `visit(key, member)` or `visit(key, member, limits)` for each.
template <class Visit>
void for_each_setting(Visit visit) {
    visit("sensitivity", &Settings::sensitivity, Settings::sensitivities);
    visit("field_of_view", &Settings::field_of_view, Settings::fields_of_view);
    visit("volume", &Settings::volume, Settings::volumes);
    visit("dead_zone", &Settings::dead_zone, Settings::dead_zones);
    visit("invert_look", &Settings::invert_look);
    visit("full_screen", &Settings::full_screen);
    visit("reduced_motion", &Settings::reduced_motion);
    visit("quality", &Settings::quality);
    visit("keys", &Settings::keys);
    visit("pad", &Settings::pad);
    visit("best_times", &Settings::best_times);
    visit("vr_smooth_turning", &Settings::smooth_turning);
    visit("vr_snap_angle", &Settings::snap_angle, Settings::snap_angles);
    visit("vr_turn_speed", &Settings::turn_speed, Settings::turn_speeds);
    visit("vr_teleport_movement", &Settings::teleport_movement);
    visit("vr_vignette", &Settings::vignette, Settings::shares);
    visit("vr_seated", &Settings::seated);
    visit("vr_left_handed", &Settings::left_handed);
    visit("vr_aim_assist", &Settings::aim_assist, Settings::shares);
    visit("vr_haptics", &Settings::haptics, Settings::shares);
}

json document_of(std::string_view text) {
    const json read = parse_json(text);
    if (!read.is_object()) throw std::runtime_error("it is not a JSON object");
    json document = json::object();
    for (const auto& [key, value] : read.items()) document[in_small_letters(key)] = value;
    return document;
}

// It is null if the text, less any comma at its end, is no JSON.
json value_in(std::string_view text, const char* before = "", const char* after = "") {
    try {
        return parse_json(before + std::string(text.substr(0, text.find_last_not_of(", \t\r\n") + 1)) + after);
    } catch (const std::exception&) {
        return {};
    }
}

// Of what stands between its braces: all of it, or else each line that is sound.
json salvaged_table(std::string_view entries) {
    if (json whole = value_in(entries, "{", "}"); whole.is_object()) return whole;
    json table = json::object();
    for (std::size_t start = 0, end = 0; start < entries.size(); start = end + 1) {
        end = std::min(entries.find('\n', start), entries.size());
        if (const json line = value_in(entries.substr(start, end - start), "{", "}"); line.is_object())
            table.update(line);
    }
    return table;
}

// The value that follows a key in a text that is no JSON as a whole, or null. It ends at the next key or with its line.
json salvaged(std::string_view text, const std::string& small_text, const std::string& key) {
    const std::size_t named = small_text.find('"' + key + '"');
    const std::size_t start =
        named != std::string::npos ? text.find_first_not_of(": \t\r\n", named + key.size() + 2) : named;
    if (start == std::string::npos) return {};
    const std::string_view rest = text.substr(start);
    if (rest.front() == '{') return salvaged_table(rest.substr(1, rest.find('}') - 1));
    return value_in(rest.substr(0, rest.front() == '"' ? rest.find('"', 1) + 1 : rest.find_first_of("\"}\n")));
}

json salvaged(std::string_view text) {
    const std::string small_text = in_small_letters(std::string(text));
    json document = json::object();
    for_each_setting([&](const char* key, auto... /*unused*/) {
        if (json value = salvaged(text, small_text, key); !value.is_null()) document[key] = std::move(value);
    });
    return document;
}

// Each of these returns what the value should have been, or null.

const char* read_value(const json& value, float& member, Settings::Limits limits) {
    if (value.is_number()) member = static_cast<float>(std::clamp<double>(value, limits.least, limits.most));
    return value.is_number() ? nullptr : "a number";
}

const char* read_value(const json& value, double& seconds) {
    if (value.is_number()) seconds = value;
    return value.is_number() ? nullptr : "a number";
}

const char* read_value(const json& value, bool& member) {
    if (value.is_boolean()) member = value;
    return value.is_boolean() ? nullptr : "true or false";
}

const char* read_value(const json& value, std::string& member) {
    if (value.is_string()) member = value;
    return value.is_string() ? nullptr : "a name in quotes";
}

const char* read_value(const json& value, Settings::Quality& member) {
    const auto name = std::ranges::find(quality_names, value.is_string() ? in_small_letters(value) : "");
    if (name != quality_names.end()) member = static_cast<Settings::Quality>(name - quality_names.begin());
    return name != quality_names.end() ? nullptr : R"("automatic", "low" or "high")";
}

template <class Member, class... Limits>
bool read_setting(const std::string& key, const json& value, Member& member, std::vector<Error>& warnings,
                  Limits... limits) {
    const char* wanted = nullptr;
    if constexpr (requires { typename Member::mapped_type; }) {
        if (!value.is_object()) wanted = "a table in braces";
        for (auto entry = value.begin(); value.is_object() && entry != value.end(); ++entry) {
            typename Member::mapped_type read{};
            if (read_setting(key + "." + entry.key(), *entry, read, warnings)) member[entry.key()] = read;
        }
    } else {
        wanted = read_value(value, member, limits...);
    }
    if (wanted != nullptr) warnings.push_back({std::string("it must be ") + wanted + ", so it is passed over", key});
    return wanted == nullptr;
}

void write_change(json& value, float before, float after) {
    if (value.is_null() || before != after) value = std::round(double{after} * 1000) / 1000;
}

void write_change(json& value, bool before, bool after) {
    if (value.is_null() || before != after) value = after;
}

void write_change(json& value, Settings::Quality before, Settings::Quality after) {
    if (value.is_null() || before != after) value = quality_names[static_cast<std::size_t>(after)];
}

template <class Entry>
void write_change(json& table, const std::map<std::string, Entry>& before, const std::map<std::string, Entry>& after) {
    if (!table.is_object() && (table.is_null() || before != after)) table = after;
    if (before == after) return;
    for (const auto& [key, entry] : before) {
        if (!after.contains(key)) table.erase(key);
    }
    for (const auto& [key, entry] : after) {
        if (before.contains(key) && before.at(key) == entry) continue;
        const bool is_beaten = std::is_same_v<Entry, double> && table[key].is_number() && table[key] < json(entry);
        if (!is_beaten) table[key] = entry;
    }
}

}  // namespace

SettingsText parse_settings(std::string_view text) {
    SettingsText read;
    json document;
    try {
        document = document_of(text);
    } catch (const std::exception& fault) {
        read.damage = fault.what();
        document = salvaged(text);
    }
    for_each_setting([&](const char* key, auto member, auto... limits) {
        if (document.contains(key)) read_setting(key, document[key], read.settings.*member, read.warnings, limits...);
        document.erase(key);
    });
    const bool is_newer = document["version"].is_number() && document["version"] > Settings::version;
    document.erase("version");
    for (const auto& [key, value] : document.items()) {
        if (!is_newer) read.warnings.push_back({"there is no such setting, so it is passed over", key});
    }
    return read;
}

std::string with_changed_settings(std::string_view text, const Settings& before, const Settings& after) {
    json document = document_of(text);
    if (!document["version"].is_number() || document["version"] < Settings::version)
        document["version"] = Settings::version;
    for_each_setting([&](const char* key, auto member, auto... /*limits*/) {
        // A program from before VR would warn of these, so they are written only once they are chosen.
        if (std::string_view(key).starts_with("vr_") && before.*member == after.*member) return;
        write_change(document[key], before.*member, after.*member);
    });
    return document.dump(2, ' ', false, json::error_handler_t::replace) + '\n';
}

}  // namespace lunge::app
