// An editor's properties as the tables and values of a scene.

#include <algorithm>
#include <set>

#include "io/text/document.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/parse_number.hpp"

namespace lunge::inline io {
namespace {

constexpr std::string_view between_numbers = ", \t[]()";

// "travel_x" is "travel.x", for editors that have no lists.
std::string dotted_name(const std::string& key, const Properties::Entry& entry) {
    constexpr std::array<std::string_view, 6> points{"travel", "conveyor", "velocity", "pivot", "axis", "teleport"};
    std::string name = lowercase(entry.name) == key ? entry.name : key;
    const bool ends_in_an_axis = key.ends_with("_x") || key.ends_with("_y") || key.ends_with("_z");
    if (ends_in_an_axis && std::ranges::count(points, key.substr(0, key.size() - 2)) > 0) name[key.size() - 2] = '.';
    return name;
}

std::string_view without_blanks(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

// People write a list as a scene does, with brackets and quotes.
std::string_view inside(std::string_view text, std::string_view pair) {
    const bool is_enclosed = text.size() >= 2 && text.front() == pair.front() && text.back() == pair.back();
    return is_enclosed ? text.substr(1, text.size() - 2) : text;
}

}  // namespace

Document::Document(const Properties& properties, Error object) : source_{.file = object.file, .object = object} {
    constexpr std::size_t most_parts = 32;
    std::map<std::string, toml::table*> tables;  // by dotted name, in small letters
    std::vector<std::pair<std::string, const Properties::Entry*>> named;
    for (const auto& [key, entry] : properties.all()) {
        // An editor saves a class's fields whether or not they have been filled in.
        if (without_blanks(entry->value).empty()) {
            entry->is_used = true;
        } else if (const std::size_t parts = split(key, ".").size(); parts > 0 && parts <= most_parts) {
            named.emplace_back(dotted_name(key, *entry), entry.get());
        }
    }
    const auto table_for = [&](const std::string& name) {
        std::vector<std::string_view> parts = split(name, ".");
        toml::table* table = &root_;
        std::string path;
        for (const std::string_view part : std::span(parts).first(parts.size() - 1)) {
            toml::table*& inner = tables[path += lowercase(part) + "."];
            if (inner == nullptr) inner = table->insert(part, toml::table{}).first->second.as_table();
            table = inner;
        }
        return std::tuple(table, parts.back(), path + lowercase(parts.back()) + ".");
    };
    // Tables first: of `swim` and `swim.speed`, the second says more.
    for (const auto& one : named) table_for(one.first);
    std::set<std::string> placed;
    for (const auto& [name, entry] : named) {
        const auto [table, last, path] = table_for(name);
        if (tables.contains(path) && (entry->value == "1" || lowercase(entry->value) == "true")) entry->is_used = true;
        if (tables.contains(path) || !placed.insert(path).second) continue;
        source_.properties[&table->insert(last, std::string(without_blanks(entry->value))).first->second] = entry;
    }
}

void Document::mark_used() const {
    for (const Properties::Entry* entry : source_.read) entry->is_used = true;
}

Value Value::holding(std::string text) const {
    Value item = *this;
    item.own_node_ = std::make_shared<const toml::value<std::string>>(std::move(text));
    item.node_ = item.own_node_.get();
    return item;
}

// Text with commas; or keys that count, as in `drops.1.give.coin`; or a table that is the list's only item.
std::vector<Value> Value::property_list() const {
    std::vector<Value> items;
    if (is_text()) {
        const std::string all = text();
        for (const std::string_view item : split(inside(without_blanks(all), "[]"), ",")) {
            const std::string_view word = inside(inside(without_blanks(item), "\"\""), "''");
            if (!word.empty()) items.push_back(holding(std::string(word)));
        }
        return items;
    }
    std::map<std::size_t, Value> numbered;
    const Table given = table();
    for (const Table::Entry& entry : given.entries()) {
        const std::optional<std::size_t> number = parse_number<std::size_t>(entry.key);
        if (!number) return {*this};
        if (!numbered.emplace(*number, entry.value).second) entry.value.refuse("is given twice");
    }
    for (const auto& entry : numbered) items.push_back(entry.second);
    return items;
}

std::vector<Value> Value::property_points() const {
    if (!is_text()) return list();
    const std::string all = text();
    const std::vector<std::string_view> numbers = split(all, between_numbers);
    const std::size_t each = is_2d() ? 2 : 3;
    std::vector<Value> points;
    for (std::size_t first = 0; first < numbers.size(); first += each) {
        std::string point;
        for (const std::string_view number : std::span(numbers).subspan(first, std::min(each, numbers.size() - first)))
            point += std::string(number) + " ";
        points.push_back(holding(point));
    }
    return points;
}

Vec3 Value::property_point() const {
    if (is_table()) {
        const Table axes = table();
        axes.allow_only({"x", "y", "z"});
        const auto along = [&axes](const char* axis) {
            const Value* value = axes.find(axis);
            return value != nullptr ? value->coordinate() : 0;
        };
        return {along("x"), along("y"), is_2d() ? 0 : along("z")};
    }
    const std::string all = text();
    const std::vector<std::string_view> numbers = split(all, between_numbers);
    // An engine's vectors have three numbers in 2D too.
    const bool has_no_depth = numbers.size() == 3 && parse_number<double>(numbers[2]) == 0.0;
    if (numbers.size() != (is_2d() ? 2 : 3) && !has_no_depth)
        refuse(std::string("must be ") + (is_2d() ? "2 numbers, x, y" : "3 numbers, x, y, z") + ", not " +
               in_quotes(all));
    const auto number = [&](std::size_t place) { return holding(std::string(numbers[place])).coordinate(); };
    return {number(0), number(1), is_2d() ? 0 : number(2)};
}

}  // namespace lunge::inline io
