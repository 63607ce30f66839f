#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "lunge/core/vector.hpp"

namespace lunge {

/// The numbers that a setting accepts.
struct Range {
    static constexpr double largest = 1e9;

    double low = 0;
    double high = largest;
    bool excludes_low = false;
};

inline constexpr Range zero_or_more{};
inline constexpr Range above_zero{.excludes_low = true};
inline constexpr Range zero_to_one{.high = 1};

/// What a field holds. A flag passes as the number 0 or 1, and a choice as its index.
using Setting = std::variant<double, Vec2, std::string>;

/// One setting of a tuning struct. Reading files, validation and the reference page all come from these.
struct Field {
    enum class Type { number, whole_number, flag, choice, pair, text };

    std::string_view name{};
    std::string_view unit{};
    std::string_view meaning{};
    Type type = Type::number;
    Range range{};
    std::vector<std::string_view> choices{};  ///< An enum's names, in the order of its values.
    bool names_a_file = false;

    Setting (*get)(const void* tuning) = nullptr;
    void (*set)(void* tuning, const Setting& value) = nullptr;  ///< One of the wrong type changes nothing.

    /// Why `value` is refused, if it is.
    [[nodiscard]] std::optional<std::string> refusal(const Setting& value) const;
};

namespace detail {

template <class Owner, class Value>
Owner owner_of(Value Owner::*);

template <auto Member>
Field bind(Field field) {
    using Owner = decltype(owner_of(Member));
    using Value = std::remove_cvref_t<decltype(Owner{}.*Member)>;
    using Passed = std::conditional_t<std::is_class_v<Value>, Value, double>;
    field.get = [](const void* tuning) {
        return Setting(static_cast<Passed>(static_cast<const Owner*>(tuning)->*Member));
    };
    field.set = [](void* tuning, const Setting& value) {
        using Between = std::conditional_t<std::is_class_v<Value> || std::is_floating_point_v<Value>, Value, int>;
        if (const Passed* passed = std::get_if<Passed>(&value)) {
            static_cast<Owner*>(tuning)->*Member = static_cast<Value>(static_cast<Between>(*passed));
        }
    };
    if (field.type == Field::Type::number && std::is_integral_v<Value>) field.type = Field::Type::whole_number;
    return field;
}

}  // namespace detail

/// Declares a `float` or `int` member: `number<&Jump::height>("height", "m", above_zero, "How high it peaks.")`.
template <auto Member>
Field number(std::string_view name, std::string_view unit, Range range, std::string_view meaning) {
    return detail::bind<Member>({.name = name, .unit = unit, .meaning = meaning, .range = range});
}

/// Declares a `Vec2` member, which a scene writes as two numbers in square brackets.
template <auto Member>
Field number_pair(std::string_view name, std::string_view unit, Range range, std::string_view meaning) {
    return detail::bind<Member>(
        {.name = name, .unit = unit, .meaning = meaning, .type = Field::Type::pair, .range = range});
}

/// Declares a `std::string` member.
template <auto Member>
Field text_field(std::string_view name, std::string_view meaning) {
    return detail::bind<Member>({.name = name, .meaning = meaning, .type = Field::Type::text});
}

/// Declares a `std::string` member that may name a file, and that changes nothing in the game. Of an absolute path, a
/// recording holds only the file's name.
template <auto Member>
Field file_field(std::string_view name, std::string_view meaning) {
    return detail::bind<Member>({.name = name, .meaning = meaning, .type = Field::Type::text, .names_a_file = true});
}

/// Declares a `bool` member.
template <auto Member>
Field flag(std::string_view name, std::string_view meaning) {
    return detail::bind<Member>({.name = name, .meaning = meaning, .type = Field::Type::flag, .range = zero_to_one});
}

/// Declares an enum member whose values count from 0.
template <auto Member>
Field choice(std::string_view name, const std::vector<std::string_view>& choices, std::string_view meaning) {
    const Range range{.high = static_cast<double>(choices.size()) - 1};
    return detail::bind<Member>(
        {.name = name, .meaning = meaning, .type = Field::Type::choice, .range = range, .choices = choices});
}

}  // namespace lunge
