#include "lunge/core/field.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"

namespace lunge {

namespace {

std::optional<std::string> refusal_of_number(double value, const Range& range, bool whole) {
    if (!std::isfinite(value)) return "must be a finite number, not " + number_text(value);
    const std::string given = ", not " + number_text(value);
    // Settings are floats, and 0.05F is a little more than 0.05.
    const auto stored = [](double number) { return static_cast<float>(number); };
    if (value > 2 * Range::largest || stored(value) > stored(range.high)) {
        return "must be at most " + number_text(range.high) + given;
    }
    const bool hopeless = value < -2 * Range::largest;
    if (hopeless || stored(value) < stored(range.low) || (range.excludes_low && stored(value) == stored(range.low))) {
        return (range.excludes_low ? "must be more than " : "must be at least ") + number_text(range.low) + given;
    }
    if (whole && value != std::floor(value)) return "must be a whole number" + given;
    return std::nullopt;
}

std::optional<Error> refusal_of_numbers(const Field& field, std::initializer_list<double> numbers) {
    const bool whole = field.type >= Field::Type::whole_number && field.type <= Field::Type::choice;
    for (const double number : numbers) {
        if (std::optional<std::string> cause = refusal_of_number(number, field.range, whole)) return Error{*cause};
    }
    return std::nullopt;
}

// The keys of the errors from here on are what follows the field's own name.
std::optional<Error> refusal_of(const Field& field, const Setting& value);

std::optional<Error> under(const std::string& step, std::optional<Error> error) {
    if (error) error->key.insert(0, step);
    return error;
}

std::optional<Error> refusal_of_table(const Field& field, const SettingList& table) {
    for (std::size_t index = 0; index < table.keys.size(); ++index) {
        const auto inner = std::ranges::find(field.inner, table.keys[index], &Field::name);
        if (inner == field.inner.end()) return Error{in_quotes(table.keys[index]) + " is not a known key"};
        if (auto error = refusal_of(*inner, table.values[index])) return under("." + table.keys[index], error);
    }
    const std::optional<Error> error = field.check != nullptr ? field.check(table) : std::nullopt;
    return error && !error->key.empty() ? under(".", error) : error;
}

std::optional<Error> refusal_of_items(const Field& field, const SettingList& items) {
    const std::size_t most = field.type == Field::Type::optional ? 1 : field.most;
    if (items.values.size() > most) return Error{"has more than the limit of " + std::to_string(most)};
    std::set<std::uint32_t> seen;
    for (const std::string& key : items.keys) {
        if (key.empty() || !seen.insert(Name(lowercase(key)).id()).second)
            return Error{"the key " + in_quotes(key) + " is empty, or cannot be told from an earlier one"};
    }
    for (std::size_t index = 0; index < items.values.size(); ++index) {
        std::optional<Error> error = refusal_of(field.inner.front(), items.values[index]);
        if (!error) continue;
        if (field.type == Field::Type::optional) return error;
        return under(items.keys.empty() ? "[" + std::to_string(index) + "]" : "." + items.keys[index], error);
    }
    return std::nullopt;
}

std::optional<Error> refusal_of(const Field& field, const Setting& value) {
    using Type = Field::Type;
    if (const auto* one = std::get_if<double>(&value); one != nullptr && field.type <= Type::choice)
        return refusal_of_numbers(field, {*one});
    if (const auto* two = std::get_if<Vec2>(&value); two != nullptr && field.type == Type::pair)
        return refusal_of_numbers(field, {two->x, two->y});
    if (const auto* three = std::get_if<Vec3>(&value); three != nullptr && field.type == Type::point)
        return refusal_of_numbers(field, {three->x, three->y, three->z});
    if (std::holds_alternative<std::string>(value) && (field.type == Type::text || field.type == Type::name))
        return std::nullopt;
    const auto* list = std::get_if<SettingList>(&value);
    const bool has_keys = field.type == Type::table || field.type == Type::keyed;
    if (list == nullptr || field.type < Type::table || list->keys.size() != (has_keys ? list->values.size() : 0))
        return Error{"the value is of the wrong type for it"};
    return field.type == Type::table ? refusal_of_table(field, *list) : refusal_of_items(field, *list);
}

}  // namespace

const Setting* SettingList::find(std::string_view key) const {
    const auto index = static_cast<std::size_t>(std::ranges::find(keys, key) - keys.begin());
    return index < std::min(keys.size(), values.size()) ? &values[index] : nullptr;
}

bool SettingList::operator==(const SettingList& other) const {
    return keys == other.keys && values == other.values;
}

std::optional<Error> Field::refusal(const Setting& value) const {
    std::optional<Error> error = under(std::string(name), refusal_of(*this, value));
    if (error && error->key.starts_with('.')) error->key.erase(0, 1);
    return error;
}

std::vector<std::string> Field::names_in(const Setting& value, NameOf what) const {
    if (type == Type::name && name_of == what) return {std::get<std::string>(value)};
    std::vector<std::string> names;
    const auto* list = std::get_if<SettingList>(&value);
    if (list != nullptr && type == Type::keyed && key_of == what && what != NameOf::anything) names = list->keys;
    for (std::size_t index = 0; list != nullptr && index < list->values.size(); ++index)
        std::ranges::move(field_of_item(index).names_in(list->values[index], what), std::back_inserter(names));
    return names;
}

SettingList detail::table_from(const std::vector<Field>& fields, const void* table) {
    SettingList entries;
    for (const Field& field : fields) {
        entries.keys.emplace_back(field.name);
        entries.values.push_back(field.get(table));
    }
    return entries;
}

void detail::table_into(const std::vector<Field>& fields, void* table, const SettingList& entries) {
    for (const Field& field : fields) {
        if (const Setting* value = entries.find(field.name)) field.set(table, *value);
    }
}

Field detail::container_of(Field item, Field::Type type) {
    Field container{.name = item.name, .unit = item.unit, .meaning = item.meaning, .type = type};
    container.inner.push_back(std::move(item));
    return container;
}

}  // namespace lunge
