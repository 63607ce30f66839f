#include <fmt/format.h>

#include <iostream>

#include "cli/commands.hpp"
#include "lunge/io/scene.hpp"
#include "lunge/logic/spawning.hpp"

namespace lunge::app {
namespace {

std::string default_of(const Field& field, const void* tuning) {
    const Setting setting = field.get(tuning);
    if (const auto* words = std::get_if<std::string>(&setting)) return fmt::format("\"{}\"", *words);
    if (const auto* both = std::get_if<Vec2>(&setting))
        return fmt::format("[{:g}, {:g}] {}", both->x, both->y, field.unit);
    const double value = std::get<double>(setting);
    if (field.type == Field::Type::flag) return value != 0 ? "true" : "false";
    if (field.type == Field::Type::choice) return fmt::format("\"{}\"", field.choices[static_cast<std::size_t>(value)]);
    return fmt::format("{:.7g}{}{}", value, field.unit.empty() ? "" : " ", field.unit);
}

std::string allowed_by(const Field& field) {
    if (field.type == Field::Type::flag) return "true, false";
    if (field.type == Field::Type::text) return "any text";
    if (field.type == Field::Type::choice) return fmt::format("\"{}\"", fmt::join(field.choices, "\", \""));
    const Range& range = field.range;
    const bool bounded = range.high != Range::largest;
    if (range.excludes_low)
        return fmt::format("over {}", range.low) + (bounded ? fmt::format(", to {}", range.high) : "");
    return bounded ? fmt::format("{} to {}", range.low, range.high) : fmt::format("{} or more", range.low);
}

void print_table(std::string_view name, std::string_view meaning, const std::vector<Field>& fields,
                 const void* tuning) {
    if (fields.empty()) return;
    std::cout << fmt::format("\n### `{}`\n\n{}\n\n", name, meaning)
              << "| Key | Default | Allowed | Meaning |\n| --- | --- | --- | --- |\n";
    for (const Field& field : fields) {
        std::cout << fmt::format("| `{}` | {} | {} | {} |\n", field.name, default_of(field, tuning), allowed_by(field),
                                 field.meaning);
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
           "declarations in the code. No number may be over 1e9.\n\n"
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
