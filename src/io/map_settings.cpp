#include "io/map_settings.hpp"

#include "lunge/core/text.hpp"

namespace lunge::inline io {

const MapSettings::Choice* MapSettings::choice_for(const std::vector<std::string>& names) const {
    constexpr std::size_t longest_stem = 256;
    if (chosen.empty()) return nullptr;
    for (const std::string& name : names) {
        const std::string small = lowercase(name);
        auto found = chosen.find(small);
        for (std::size_t stem = std::min(small.size(), longest_stem) + 1; found == chosen.end() && stem-- > 0;)
            found = chosen.find(small.substr(0, stem) + "*");
        if (found != chosen.end()) return &found->second;
    }
    return nullptr;
}

void MapSettings::check_names(const std::set<std::string>& names) const {
    for (const auto& [name, choice] : chosen) {
        const std::string stem = name.ends_with('*') ? name.substr(0, name.size() - 1) : name;
        const auto next = names.lower_bound(stem);
        if (names.contains(name) || (stem != name && next != names.end() && next->starts_with(stem))) continue;
        refuse_at(choice.place, "nothing in the map is named " + in_quotes(name) +
                                    suggestion(name, std::vector<std::string_view>(names.begin(), names.end())));
    }
}

MapSettings read_map_settings(const Table& table) {
    std::vector<std::string_view> keys(role_names.begin(), role_names.begin() + static_cast<int>(Role::hint));
    const std::size_t listed_roles = keys.size();
    keys.insert(keys.end(), {"pixels_per_metre", "units_per_metre", "up", "levels", "kinds"});
    table.allow_only(keys);
    using Keys = std::vector<std::string_view>;
    const bool is_2d = table.value().is_2d();
    for (const std::string_view key :
         is_2d ? Keys{"units_per_metre", "up", "drop"} : Keys{"pixels_per_metre", "levels", "one_way"}) {
        if (const Value* value = table.find(key))
            value->refuse(is_2d ? "this is for 3D levels" : "this is for Tiled and LDtk maps");
    }

    MapSettings settings{.guesses_solids = table.find("solid") == nullptr};
    if (const Value* scale = table.find("pixels_per_metre"))
        settings.pixels_per_metre = static_cast<float>(scale->number({0.01, 1e5}));
    if (const Value* scale = table.find("units_per_metre")) settings.units_per_metre = scale->number({1e-4, 1e6});
    if (const Value* axis = table.find("up"))
        settings.z_is_up = axis->choice(std::array<std::string_view, 2>{"y", "z"}) == 1;
    const auto choose = [&](const std::string& name, const Value& place, Role role, std::string kind) {
        if (!settings.chosen.emplace(lowercase(name), MapSettings::Choice{role, std::move(kind), place.error({})})
                 .second)
            place.refuse(in_quotes(name) + " is named twice");
    };
    for (std::size_t role = 0; role < listed_roles; ++role) {
        const Value* names = table.find(role_names[role]);
        for (const Value& name : names != nullptr ? names->list() : std::vector<Value>{})
            choose(name.is_text() ? name.text() : std::to_string(static_cast<int>(name.number(zero_or_more, true))),
                   name, static_cast<Role>(role), {});
    }
    if (const Value* kinds = table.find("kinds")) {
        const Table entries = kinds->table();
        for (const Table::Entry& entry : entries.entries())
            choose(entry.written, entry.value, Role::actor, entry.value.text());
    }
    if (const Value* levels = table.find("levels")) {
        for (const Value& level : levels->list()) settings.levels.push_back(level.text());
    }
    return settings;
}

}  // namespace lunge::inline io
