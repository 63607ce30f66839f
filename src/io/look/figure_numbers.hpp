#pragma once

#include "io/text/document.hpp"
#include "lunge/io/figure.hpp"

// The small values that all sections of a figure file are made of.

namespace lunge::figures {

/// The largest length, angle or rate that a file may give.
inline constexpr double largest_number = 100'000;
inline constexpr Range any_number{-largest_number, largest_number};
inline constexpr Range any_size{0, largest_number, true};

inline float number_of(const Value& value, Range range = any_number) {
    return static_cast<float>(value.number(range));
}

inline float number_in(const Table& table, std::string_view key, float usual, Range range = any_number) {
    const Value* value = table.find(key);
    return value != nullptr ? number_of(*value, range) : usual;
}

inline bool flag_in(const Table& table, std::string_view key) {
    const Value* value = table.find(key);
    return value != nullptr && value->flag();
}

inline Vec3 triple_of(const Value& value, Range range = any_number) {
    const std::vector<Value> items = value.list();
    if (items.size() != 3) value.refuse("must be 3 numbers, [x, y, z], not " + std::to_string(items.size()));
    return {number_of(items[0], range), number_of(items[1], range), number_of(items[2], range)};
}

inline Vec2 pair_of(const Value& value, Range range = any_number) {
    const std::vector<Value> items = value.list();
    if (items.size() != 2) value.refuse("must be 2 numbers, not " + std::to_string(items.size()));
    return {number_of(items[0], range), number_of(items[1], range)};
}

/// A list's items, or else the value alone.
inline std::vector<Value> items_of(const Value& value) {
    return value.is_list() ? value.list() : std::vector{value};
}

/// Returns the first one's place.
inline std::uint32_t add_channels(Figure& figure, std::span<const float> values) {
    figure.rest.insert(figure.rest.end(), values.begin(), values.end());
    return static_cast<std::uint32_t>(figure.rest.size() - values.size());
}

template <class Map>
std::vector<std::string_view> names_in(const Map& map) {
    std::vector<std::string_view> names;
    names.reserve(map.size());
    for (const auto& entry : map) names.emplace_back(entry.first);
    return names;
}

}  // namespace lunge::figures
