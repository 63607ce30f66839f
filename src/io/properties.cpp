#include "io/properties.hpp"

#include "lunge/core/text.hpp"

namespace lunge::inline io {

void Properties::set(const std::string& name, std::string value) {
    entries_[lowercase(name)] = std::make_shared<const Entry>(Entry{name, std::move(value)});
}

void Properties::rename(const std::string& name, const std::string& new_name) {
    if (entries_.emplace(new_name, entries_.at(name)).second) entries_.erase(name);
}

Properties Properties::unused() const {
    Properties rest = *this;
    std::erase_if(rest.entries_, [](const auto& entry) { return entry.second->is_used; });
    return rest;
}

void Properties::inherit(const Properties& other) {
    entries_.insert(other.entries_.begin(), other.entries_.end());
}

void Properties::inherit(const Properties& other, const std::string& name) {
    if (const auto found = other.entries_.find(name); found != other.entries_.end()) entries_.insert(*found);
}

const std::string* Properties::find(const std::string& name) const {
    const auto found = entries_.find(name);
    if (found == entries_.end()) return nullptr;
    found->second->is_used = true;
    return &found->second->value;
}

std::string Properties::text(const std::string& name) const {
    const std::string* value = find(name);
    return value != nullptr ? *value : "";
}

const std::string* Properties::peek(const std::string& name) const {
    const auto found = entries_.find(name);
    return found != entries_.end() ? &found->second->value : nullptr;
}

}  // namespace lunge::inline io
