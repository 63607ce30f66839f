#include "io/editor/unused_properties.hpp"

#include "io/editor/property_reader.hpp"
#include "io/scene/shape_keys.hpp"
#include "io/scene/trigger_reader.hpp"
#include "lunge/core/text.hpp"
#include "lunge/logic/spawning.hpp"

namespace lunge::inline io {
namespace {

std::set<std::string_view> known_keys(const Catalog& catalog) {
    std::set<std::string_view> keys{"trigger", "spawner", "kind",     "kinds", "zone", "route",     "order",
                                    "hint",    "sign",    "anywhere", "team",  "game", "tick_rate", "fatal_height"};
    keys.insert(solid_keys.begin(), solid_keys.end());
    keys.insert(zone_keys.begin(), zone_keys.end());
    for (const std::string_view key : trigger_keys()) keys.insert(key);
    for (const Field& field : Spawner::fields()) keys.insert(field.name);
    for (const Part& part : catalog.parts) {
        if (part.type().comes_with == 0) keys.insert(part.type().name.text());
    }
    for (const System& system : catalog.systems) {
        if (!system.type().fields().empty()) keys.insert(system.type().name.text());
    }
    return keys;
}

// One letter is missing, added or wrong, or two have changed places.
bool is_one_slip_from(std::string_view word, std::string_view key) {
    for (; !word.empty() && key.starts_with(word.front()); word.remove_prefix(1)) key.remove_prefix(1);
    for (; !word.empty() && key.ends_with(word.back()); word.remove_suffix(1)) key.remove_suffix(1);
    return std::max(word.size(), key.size()) == 1 ||
           (word.size() == 2 && key.size() == 2 && word[0] == key[1] && word[1] == key[0]);
}

void warn_of_slips(const std::set<std::string>& names, const std::string& file, Scene& scene) {
    if (names.empty()) return;
    const std::set<std::string_view> keys = known_keys(scene.setup.catalog);
    for (const std::string& name : names) {
        const std::string first = name.substr(0, name.find('.'));
        // Short words are a letter from many others.
        if (keys.contains(first) || first.size() < (first == name ? 5 : 3)) continue;
        const auto meant =
            std::ranges::find_if(keys, [&first](std::string_view key) { return is_one_slip_from(first, key); });
        if (meant == keys.end()) continue;
        warn_once({.cause = "the property " + in_quotes(name) + " is not known; did you mean " +
                            in_quotes(std::string(*meant) + name.substr(first.size())) + "?",
                   .file = file},
                  scene);
    }
}

}  // namespace

void report_unused_properties(MapCast cast, const Properties& of_the_file, Scene& scene) {
    cast.objects.emplace_back(LevelObject{.role = "file"}, of_the_file);
    std::set<std::string> names;
    std::set<std::string> all_names;
    for (const auto& [object, properties] : cast.objects) {
        LevelObject reported = object;
        for (const auto& [name, entry] : properties.all()) {
            if (entry->is_used) continue;
            reported.properties.emplace_back(entry->name, entry->value);
            all_names.insert(name);
            // What is left out has a warning of its own, and editors keep their own notes under an underscore.
            if (object.role != "left out" && !name.starts_with('_')) names.insert(name);
        }
        if (!reported.properties.empty()) scene.objects.push_back(std::move(reported));
    }
    warn_of_slips(all_names, cast.file, scene);
    if (names.empty()) return;
    constexpr std::size_t most_named = 4;
    std::string listed;
    std::size_t count = 0;
    for (auto name = names.begin(); name != names.end() && count < most_named; ++name)
        listed += (count++ == 0 ? "" : ", ") + in_quotes(*name);
    scene.warnings.push_back({.cause = std::string("nothing uses the ") + (count == 1 ? "property " : "properties ") +
                                       listed + (count < names.size() ? " and others" : "") +
                                       ", which `lunge info` lists",
                              .file = cast.file});
}

}  // namespace lunge::inline io
