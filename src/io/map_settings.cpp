#include "io/map_settings.hpp"

#include "core/text.hpp"

namespace lunge {

MapSettings read_map_settings(const Table& table) {
    std::vector<std::string_view> keys(role_names.begin(), role_names.begin() + static_cast<int>(Role::hint));
    const std::size_t listed_roles = keys.size();
    keys.insert(keys.end(), {"pixels_per_metre", "levels", "kinds"});
    table.allow_only(keys);

    MapSettings settings{.guesses_solids = table.find("solid") == nullptr};
    if (const Value* scale = table.find("pixels_per_metre"))
        settings.pixels_per_metre = static_cast<float>(scale->number({0.01, 1e5}));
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

}  // namespace lunge
