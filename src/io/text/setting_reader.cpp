// A TOML value as the setting of a tuning field.

#include <algorithm>
#include <map>

#include "io/text/document.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/parse_number.hpp"

namespace lunge::inline io {

void Table::allow_only(const std::vector<Field>& fields) const {
    const auto letters_of = [](std::string_view text) {
        std::string letters = lowercase(text);
        std::erase_if(letters, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
        return letters;
    };
    for (const Entry& entry : entries_) {
        if (std::ranges::count(fields, entry.key, &Field::name) > 0 || value_.is_property()) continue;
        const std::string unknown = in_quotes(entry.written) + " is not a known key";
        for (const Field& field : fields) {
            if (letters_of(field.meaning).find("(" + letters_of(entry.key) + ")") != std::string::npos)
                entry.value.refuse(unknown + "; did you mean " + in_quotes(field.name) + "?");
            const Field& inner = field.type == Field::Type::optional ? field.inner.front() : field;
            if (inner.type == Field::Type::table && std::ranges::count(inner.inner, entry.key, &Field::name) > 0)
                entry.value.refuse(unknown + " here; it belongs in " + std::string(field.name) + " = { " + entry.key +
                                   " = ... }");
        }
    }
    std::vector<std::string_view> names;
    std::ranges::transform(fields, std::back_inserter(names), &Field::name);
    allow_only(names);
}

void Value::read_into(const Field& field, void* tuning) const {
    field.set(tuning, setting(field, field.get(tuning)));
}

bool Value::removes(const Field& item) const {
    return item.type != Field::Type::flag && is_flag() && !flag();
}

Setting Value::single_setting(const Field& field) const {
    switch (field.type) {
    case Field::Type::flag:
        return flag() ? 1.0 : 0.0;
    case Field::Type::choice:
        return static_cast<double>(choice(field.choices));
    case Field::Type::pair:
        return pair();
    case Field::Type::point:
        return point();
    case Field::Type::text:
        source_->references.push_back({NameOf::anything, text(), error({})});
        return text();
    case Field::Type::name:
        if (field.name_of != NameOf::anything && !text().empty())
            source_->references.push_back({field.name_of, text(), error({})});
        return field.name_of == NameOf::number ? lowercase(text()) : text();
    default:
        return number(field.range, field.type == Field::Type::whole_number);
    }
}

SettingList Value::keyed_setting(const Field& field, SettingList entries) const {
    const Field& item = field.inner.front();
    constexpr std::size_t most_warnings = 100;
    if (is_flag() && !flag()) return {};
    std::map<std::string, std::size_t> places;
    for (std::size_t place = 0; place < entries.keys.size(); ++place) places[lowercase(entries.keys[place])] = place;
    const Table given = table();
    const auto removals = static_cast<std::size_t>(std::ranges::count_if(
        given.entries(), [&item](const Table::Entry& entry) { return entry.value.removes(item); }));
    for (const Table::Entry& entry : given.entries()) {
        if (entry.value.removes(item)) continue;
        if (field.key_of != NameOf::anything)
            source_->references.push_back({field.key_of, entry.written, entry.value.error({})});
        const auto [place, is_new] = places.emplace(entry.key, entries.keys.size());
        if (is_new && entries.keys.size() == field.most + removals)
            entry.value.refuse("there are more than the limit of " + std::to_string(field.most));
        if (is_new) {
            entries.keys.push_back(entry.written);
            entries.values.push_back(item.initial());
        }
        Setting& value = entries.values[place->second];
        value = entry.value.setting(item, std::move(value));
    }
    std::vector<bool> is_removed(entries.keys.size());
    for (const Table::Entry& entry : given.entries()) {
        if (!entry.value.removes(item)) continue;
        if (places.contains(entry.key)) {
            is_removed[places.at(entry.key)] = true;
        } else if (source_->warnings.size() < most_warnings) {
            const std::vector<std::string_view> known(entries.keys.begin(), entries.keys.end());
            source_->warnings.push_back(
                entry.value.error("there is no such entry to remove" + suggestion(entry.key, known)));
        }
    }
    SettingList kept;
    for (std::size_t place = 0; place < entries.keys.size(); ++place) {
        if (is_removed[place]) continue;
        kept.keys.push_back(std::move(entries.keys[place]));
        kept.values.push_back(std::move(entries.values[place]));
    }
    return kept;
}

Setting Value::setting(const Field& field, Setting before) const {
    if (field.type < Field::Type::table) {
        Setting value = single_setting(field);
        if (const std::optional<Error> error = field.refusal(value)) refuse(error->cause);
        return value;
    }
    SettingList entries = std::get<SettingList>(std::move(before));
    if (field.type == Field::Type::table) {
        if (is_switch() && flag()) return entries;
        const Table given = table();
        given.allow_only(field.inner);
        for (std::size_t index = 0; index < field.inner.size(); ++index) {
            if (const Value* value = given.find(field.inner[index].name))
                entries.values[index] = value->setting(field.inner[index], std::move(entries.values[index]));
        }
        return entries;
    }
    const Field& item = field.inner.front();
    if (field.type == Field::Type::keyed) return keyed_setting(field, std::move(entries));
    SettingList items;
    if (field.type == Field::Type::optional) {
        if (!removes(item))
            items.values.push_back(setting(item, entries.values.empty() ? item.initial() : entries.values[0]));
        return items;
    }
    std::vector<Value> given = is_property() && item.type == Field::Type::point ? property_points() : list();
    if (given.size() > Field::most_items) refuse("has more than the limit of " + std::to_string(Field::most_items));
    for (Value& value : given) {
        value.key_ += "[" + std::to_string(items.values.size()) + "]";
        items.values.push_back(value.setting(item, item.initial()));
    }
    return items;
}

void Value::refuse_inside(const Error& error) const {
    Value nearest = *this;
    for (const std::string_view step : split(error.key, ".[]")) {
        const toml::array* array = nearest.node_->as_array();
        const toml::node* item =
            array != nullptr ? array->get(parse_number<std::size_t>(step).value_or(SIZE_MAX)) : nullptr;
        if (nearest.node_->is_table()) {
            const Table entries = nearest.table();
            if (const Value* entry = entries.find(lowercase(step))) item = entry->node_;
        }
        if (item == nullptr) break;
        nearest.node_ = item;
    }
    if (!error.key.empty()) nearest.key_ += "." + error.key;
    nearest.refuse(error.cause);
}

}  // namespace lunge::inline io
