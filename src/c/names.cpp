#include "names.hpp"

#include <unordered_map>

#include "call.hpp"

namespace lunge::c {
namespace {

struct NameTable {
    std::mutex mutex;
    std::set<std::string, std::less<>> texts;
    std::unordered_map<LungeName, std::string_view> by_name{{players.id, "players"}, {enemies.id, "enemies"}};
};

// Never destroyed, since its texts are promised for good.
NameTable& name_table() {
    static NameTable& table = *new NameTable;
    return table;
}

// Those that this thread last added. A tick names the same few states and events thousands of times.
thread_local std::array<LungeName, 256> recent_names{};

}  // namespace

std::string_view lasting(std::string_view text) {
    NameTable& table = name_table();
    const std::lock_guard lock(table.mutex);
    const auto known = table.texts.find(text);
    return known != table.texts.end() ? *known : *table.texts.emplace(text).first;
}

LungeName name_of(std::string_view text) {
    const LungeName name = Name(text).id();
    LungeName& recent = recent_names[name % recent_names.size()];
    if (name == 0 || recent == name) return name;
    const std::string_view kept = lasting(text);
    const std::lock_guard lock(name_table().mutex);
    name_table().by_name.emplace(name, kept);
    return recent = name;
}

std::string_view text_of(LungeName name) {
    NameTable& table = name_table();
    const std::lock_guard lock(table.mutex);
    const auto entry = table.by_name.find(name);
    return entry != table.by_name.end() ? entry->second : "";
}

Name required_name(LungeName name, const char* parameter) {
    const std::string_view text = text_of(name);
    if (text.empty())
        misuse(std::string("'") + parameter + (name == 0 ? "' is empty" : "' is no name that lunge_name gave"));
    return Name(text);
}

LungeName GameNameCache::name_of(const Rules& rules, NameId id) {
    if (!id) return 0;
    if (!rules_ || &rules_->level() != &rules.level()) {
        names_ = all_names(rules);
        rules_ = rules;
        known_.clear();
    }
    const auto [entry, is_new] = known_.emplace(id.id, id.id);
    if (!is_new) return entry->second;
    // What only the host has named keeps its id, which is its name in small letters.
    if (const std::string text = names_->text_of(id); !text.starts_with('#')) entry->second = c::name_of(text);
    return entry->second;
}

}  // namespace lunge::c

using namespace lunge::c;

LungeName lunge_name(const char* text) {
    LungeName name = 0;
    guarded(__func__, [&] { name = name_of(text_or_empty(text)); });
    return name;
}

const char* lunge_name_text(LungeName name) {
    const char* text = "";
    guarded(__func__, [&] { text = text_of(name).data(); });
    return text;
}
