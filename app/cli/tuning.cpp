#include <fmt/format.h>

#include <iostream>

#include "cli/commands.hpp"
#include "lunge/io/scene.hpp"
#include "lunge/logic/spawning.hpp"

namespace lunge::app {
namespace {

// As a scene would write it.
std::string value_text(const Field& field, const Setting& setting) {
    if (const auto* words = std::get_if<std::string>(&setting)) return fmt::format("\"{}\"", *words);
    if (const auto* both = std::get_if<Vec2>(&setting)) return fmt::format("[{:g}, {:g}]", both->x, both->y);
    if (const auto* point = std::get_if<Vec3>(&setting))
        return fmt::format("[{:g}, {:g}, {:g}]", point->x, point->y, point->z);
    if (const auto* list = std::get_if<SettingList>(&setting)) {
        std::vector<std::string> items;
        for (std::size_t index = 0; index < list->values.size(); ++index) {
            items.push_back((list->keys.empty() ? "" : list->keys[index] + " = ") +
                            value_text(field.field_of_item(index), list->values[index]));
        }
        if (field.type == Field::Type::list) return fmt::format("[{}]", fmt::join(items, ", "));
        if (field.type == Field::Type::optional) return items.empty() ? "none" : items.front();
        return items.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(items, ", "));
    }
    const double value = std::get<double>(setting);
    if (field.type == Field::Type::flag) return value != 0 ? "true" : "false";
    if (field.type == Field::Type::choice) return fmt::format("\"{}\"", field.choices[static_cast<std::size_t>(value)]);
    return fmt::format("{:.7g}", value);
}

std::string allowed_by(const Field& field) {
    // In the order of `NameOf`.
    constexpr std::array names{"any name",
                               "a kind",
                               "a zone's name or tag",
                               "a button",
                               "a table.key of a number",
                               "a status",
                               "an item",
                               "an attack",
                               "a damage type",
                               "a variable",
                               "a route",
                               "a door"};
    static_assert(names.size() == static_cast<std::size_t>(NameOf::door) + 1);
    switch (field.type) {
    case Field::Type::flag:
        return "true, false";
    case Field::Type::choice:
        return fmt::format("\"{}\"", fmt::join(field.choices, "\", \""));
    case Field::Type::text:
        return "any text";
    case Field::Type::point:
        return "a point";
    case Field::Type::name:
        return names.at(static_cast<std::size_t>(field.name_of));
    case Field::Type::table:
        return "a table";
    case Field::Type::list:
        return "a list; each is " + allowed_by(field.inner.front());
    case Field::Type::keyed:
        if (field.key_of == NameOf::anything) return "any keys; each is " + allowed_by(field.inner.front());
        return fmt::format("each key is {}, and its value is {}", names.at(static_cast<std::size_t>(field.key_of)),
                           allowed_by(field.inner.front()));
    case Field::Type::optional:
        return "optional: " + allowed_by(field.inner.front());
    default:
        break;
    }
    const Range& range = field.range;
    const bool bounded = range.high != Range::largest;
    if (range.excludes_low)
        return fmt::format("over {}", range.low) + (bounded ? fmt::format(", to {}", range.high) : "");
    return bounded ? fmt::format("{} to {}", range.low, range.high) : fmt::format("{} or more", range.low);
}

// The keys of a table inside it follow, as `strikes[].damage` or `attacks.NAME.damage`.
void print_row(std::string key, const Field& field, const Setting& value) {
    const std::string shown = field.type == Field::Type::table ? "" : value_text(field, value);
    const std::string_view unit = shown == "none" ? "" : field.unit;
    std::cout << fmt::format("| `{}` | {}{}{} | {} | {} |\n", key, shown, unit.empty() ? "" : " ", unit,
                             allowed_by(field), field.meaning);
    const Field* item = &field;
    for (; item->is_container(); item = &item->inner.front())
        key += item->type == Field::Type::list ? "[]" : (item->type == Field::Type::keyed ? ".NAME" : "");
    const Setting table = item == &field ? value : item->initial();
    for (const Field& inner : item->inner)
        print_row(fmt::format("{}.{}", key, inner.name), inner, *std::get<SettingList>(table).find(inner.name));
}

void print_table(std::string_view name, std::string_view meaning, const std::vector<Field>& fields,
                 const void* tuning) {
    if (fields.empty()) return;
    std::cout << fmt::format("\n### `{}`\n\n{}\n\n", name, meaning)
              << "| Key | Default | Allowed | Meaning |\n| --- | --- | --- | --- |\n";
    for (const Field& field : fields) {
        // A field with no name is the whole table, and the rows describe one of its entries.
        const bool is_whole = field.name.empty() && field.type == Field::Type::keyed;
        is_whole ? print_row("NAME", field.inner.front(), field.inner.front().initial())
                 : print_row(std::string(field.name), field, field.get(tuning));
    }
}

template <class Type>
void print_tables(const TunedList<Type>& list) {
    for (const Tuned<Type>& entry : list) {
        print_table(entry.type().name.text(), entry.type().meaning, entry.type().fields(), entry.tuning());
    }
}

}  // namespace

void tuning(const Catalog& catalog) {
    std::cout
        << "# Tuning\n\n"
           "This page lists every tuning key that a [scene](scenes.md) can set. `lunge tuning` generates it from the\n"
           "declarations in the code. No number may be over 1e9. `NAME` stands for a name of your own.\n\n"
           "## Tables of a kind, the player or an actor\n\n"
           "Adding a table gives the actor that ability, as in `jump = { height = 2 }`. Times are measured on the\n"
           "actor's own clock.\n";
    print_tables(catalog.parts);
    std::cout << "\n## Tables of a scene\n";
    print_tables(catalog.systems);
    const Spawner spawner;
    print_table(
        "[[spawner]]",
        "Spawns actors during play. A spawner also has a `kind`, a position `at`, and any tables that modify the kind.",
        Spawner::fields(), &spawner);
}

}  // namespace lunge::app
