#pragma once

#include <optional>
#include <string_view>
#include <type_traits>

#include "lunge/core/result.hpp"
#include "lunge/core/setting.hpp"
#include "lunge/core/symbol.hpp"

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

/// What a name in tuning stands for. A scene checks that there is such a thing, and suggests the nearest.
enum class NameOf {
    anything,
    kind,    ///< For `Rules::find_kind`. A built-in kind that is named is added to the game.
    zone,    ///< The name or a tag of a zone.
    button,  ///< For `Rules::find_button`.
    number,  ///< A number of a part, such as "move.speed", for a `Modifier`.
    status,  ///< An entry of the scene's `status` table.
    item,    ///< Something to carry. One that nothing gives is only a warning, as are the next two.
    attack,  ///< An entry of a kind's `attacks`.
    damage_type,
    variable,  ///< An entry of the scene's `variables` table.
    route,     ///< One of `Level::routes`.
    door,      ///< An unknown one is only a warning, because levels share kinds.
};

/// One setting of a tuning struct. Reading files, validation, recordings, the inspector and the reference page all come
/// from these.
struct Field {
    enum class Type { number, whole_number, flag, choice, pair, text, point, name, table, list, keyed, optional };

    /// In one list, or in one table with keys of the user's own.
    static constexpr std::size_t most_items = 65536;

    /// If it is empty, the field is the whole of its part's table, and must be the only one.
    std::string_view name{};
    std::string_view unit{};
    std::string_view meaning{};
    Type type = Type::number;
    Range range{};
    std::vector<std::string_view> choices{};  ///< An enum's names, in the order of its values.
    bool names_a_file = false;
    NameOf name_of = NameOf::anything;
    NameOf key_of = NameOf::anything;  ///< What the keys of a `keyed` stand for.
    std::size_t most = most_items;     ///< Of the entries of a `keyed`.
    /// The fields of a `table`. A `list`, `keyed` or `optional` has one, which describes each of its items.
    std::vector<Field> inner{};

    Setting (*read)(const Field& field, const void* tuning) = nullptr;
    void (*write)(const Field& field, void* tuning, const Setting& value) = nullptr;
    std::size_t offset = 0;          ///< For those two, where tuning is laid out as the program runs.
    Setting (*initial)() = nullptr;  ///< Of an item: what a new one starts as.
    std::optional<Error> (*check)(const Setting& table) = nullptr;

    [[nodiscard]] Setting get(const void* tuning) const { return read(*this, tuning); }
    /// A value of the wrong type changes nothing.
    void set(void* tuning, const Setting& value) const { write(*this, tuning, value); }

    [[nodiscard]] bool is_container() const { return type > Type::table; }
    /// What describes one of the values that `get` gave for a container or a table.
    [[nodiscard]] const Field& field_of_item(std::size_t index) const { return inner[is_container() ? 0 : index]; }

    /// The names of one sort that are anywhere in a value that `get` gave.
    [[nodiscard]] std::vector<std::string> names_in(const Setting& value, NameOf what) const;

    /// Why `value` is refused, if it is. The error's key is this field's name, and then the way to the fault inside it,
    /// such as "strikes[2].damage".
    [[nodiscard]] std::optional<Error> refusal(const Setting& value) const;
};

namespace detail {

template <class Owner, class Value>
Owner owner_of(Value Owner::*);
template <class Owner, class Value>
Value value_of(Value Owner::*);

template <class T>
concept HasFields = requires {
    T::fields();
};

SettingList table_from(const std::vector<Field>& fields, const void* table);
void table_into(const std::vector<Field>& fields, void* table, const SettingList& entries);

/// Turns a member into a `Setting` and back. This one is for what is no container.
template <class Value>
struct Converter {
    using Leaf = Value;
    using Passed = std::conditional_t<std::is_class_v<Value>, Value, double>;

    static Setting get(const Value& value) {
        if constexpr (HasFields<Value>) {
            return table_from(Value::fields(), &value);
        } else if constexpr (std::is_same_v<Value, Symbol>) {
            return std::string(value.text());
        } else {
            return static_cast<Passed>(value);
        }
    }

    static void set(Value& value, const Setting& setting) {
        if constexpr (HasFields<Value>) {
            if (const auto* entries = std::get_if<SettingList>(&setting)) table_into(Value::fields(), &value, *entries);
        } else if constexpr (std::is_same_v<Value, Symbol>) {
            if (const auto* text = std::get_if<std::string>(&setting)) value = Symbol(*text);
        } else if (const Passed* passed = std::get_if<Passed>(&setting)) {
            using Between = std::conditional_t<std::is_class_v<Value> || std::is_floating_point_v<Value>, Value, int>;
            value = static_cast<Value>(static_cast<Between>(*passed));
        }
    }

    static Field describe(Field field) {
        if (field.type == Field::Type::number && std::is_integral_v<Value>) field.type = Field::Type::whole_number;
        if constexpr (HasFields<Value>) field.inner = Value::fields();
        if constexpr (requires { &Value::check; }) {
            field.check = [](const Setting& table) {
                Value value{};
                set(value, table);
                return value.check();
            };
        }
        return field;
    }
};

Field container_of(Field item, Field::Type type);

template <class Item, Field::Type type>
struct ContainerConverter {
    using Leaf = typename Converter<Item>::Leaf;

    static Item item_from(const Setting& setting) {
        Item item{};
        Converter<Item>::set(item, setting);
        return item;
    }

    static Field describe(Field field) {
        field = Converter<Item>::describe(std::move(field));
        field.initial = [] { return Converter<Item>::get(Item{}); };
        return container_of(std::move(field), type);
    }
};

template <class Item>
struct Converter<std::vector<Item>> : ContainerConverter<Item, Field::Type::list> {
    static Setting get(const std::vector<Item>& items) {
        SettingList list;
        for (const Item& item : items) list.values.push_back(Converter<Item>::get(item));
        return list;
    }
    static void set(std::vector<Item>& items, const Setting& setting) {
        const auto* list = std::get_if<SettingList>(&setting);
        if (list == nullptr) return;
        items.clear();
        for (const Setting& value : list->values) items.push_back(Converter::item_from(value));
    }
};

template <class Item>
struct Converter<std::vector<Keyed<Item>>> : ContainerConverter<Item, Field::Type::keyed> {
    static Setting get(const std::vector<Keyed<Item>>& entries) {
        SettingList list;
        for (const Keyed<Item>& entry : entries) {
            list.keys.emplace_back(entry.key.text());
            list.values.push_back(Converter<Item>::get(entry.value));
        }
        return list;
    }
    static void set(std::vector<Keyed<Item>>& entries, const Setting& setting) {
        const auto* list = std::get_if<SettingList>(&setting);
        if (list == nullptr || list->keys.size() != list->values.size()) return;
        entries.clear();
        for (std::size_t index = 0; index < list->keys.size(); ++index)
            entries.push_back({Symbol(list->keys[index]), Converter::item_from(list->values[index])});
    }
};

template <class Item>
struct Converter<std::optional<Item>> : ContainerConverter<Item, Field::Type::optional> {
    static Setting get(const std::optional<Item>& item) {
        SettingList list;
        if (item) list.values.push_back(Converter<Item>::get(*item));
        return list;
    }
    static void set(std::optional<Item>& item, const Setting& setting) {
        if (const auto* list = std::get_if<SettingList>(&setting))
            item = list->values.empty() ? std::nullopt : std::optional(Converter::item_from(list->values.front()));
    }
};

template <auto Member>
using LeafOf = typename Converter<decltype(detail::value_of(Member))>::Leaf;

template <auto Member>
Field bind(Field field) {
    using Owner = decltype(owner_of(Member));
    using Convert = Converter<decltype(detail::value_of(Member))>;
    field = Convert::describe(std::move(field));
    field.read = [](const Field&, const void* tuning) {
        return Convert::get(static_cast<const Owner*>(tuning)->*Member);
    };
    field.write = [](const Field&, void* tuning, const Setting& value) {
        Convert::set(static_cast<Owner*>(tuning)->*Member, value);
    };
    return field;
}

}  // namespace detail

// Each of these declares one member. The member may also be a container of what is named, to any depth:
//
//     std::vector<T>           a list:                         route = [[0, 0, 0], [4, 0, 0]]
//     std::vector<Keyed<T>>    a table with the user's keys:   resist = { fire = 0.75 }
//     std::optional<T>         there only if it is given:      shot = { speed = 12 }

/// Declares a `float` or `int` member: `number<&Jump::height>("height", "m", above_zero, "How high it peaks.")`.
template <auto Member>
Field number(std::string_view name, std::string_view unit, Range range, std::string_view meaning) {
    static_assert(!std::is_class_v<detail::LeafOf<Member>>, "'number' is for a float or an int");
    return detail::bind<Member>({.name = name, .unit = unit, .meaning = meaning, .range = range});
}

/// Declares a `Vec2` member, which a scene writes as two numbers in square brackets.
template <auto Member>
Field number_pair(std::string_view name, std::string_view unit, Range range, std::string_view meaning) {
    static_assert(std::is_same_v<detail::LeafOf<Member>, Vec2>, "'number_pair' is for a Vec2");
    return detail::bind<Member>(
        {.name = name, .unit = unit, .meaning = meaning, .type = Field::Type::pair, .range = range});
}

/// Declares a `Vec3` member: a position or an offset. A scene writes it as [x, y, z], or in 2D as [x, y].
template <auto Member>
Field point_field(std::string_view name, std::string_view unit, std::string_view meaning) {
    static_assert(std::is_same_v<detail::LeafOf<Member>, Vec3>, "'point_field' is for a Vec3");
    return detail::bind<Member>(
        {.name = name, .unit = unit, .meaning = meaning, .type = Field::Type::point, .range = {-1e6, 1e6}});
}

/// Declares a `std::string` member.
template <auto Member>
Field text_field(std::string_view name, std::string_view meaning) {
    static_assert(std::is_same_v<detail::LeafOf<Member>, std::string>, "'text_field' is for a std::string");
    return detail::bind<Member>({.name = name, .meaning = meaning, .type = Field::Type::text});
}

/// Declares a `std::string` member that may name a file, and that changes nothing in the game. Of an absolute path, a
/// recording holds only the file's name.
template <auto Member>
Field file_field(std::string_view name, std::string_view meaning) {
    static_assert(std::is_same_v<detail::LeafOf<Member>, std::string>, "'file_field' is for a std::string");
    return detail::bind<Member>({.name = name, .meaning = meaning, .type = Field::Type::text, .names_a_file = true});
}

/// Declares a `Symbol` member. The empty name stands for nothing, and is always allowed.
template <auto Member>
Field name_field(std::string_view name, NameOf what, std::string_view meaning) {
    static_assert(std::is_same_v<detail::LeafOf<Member>, Symbol>, "'name_field' is for a Symbol");
    return detail::bind<Member>({.name = name, .meaning = meaning, .type = Field::Type::name, .name_of = what});
}

/// Declares a member that is a struct with `fields()` of its own, and perhaps a `check()`.
template <auto Member>
Field table_field(std::string_view name, std::string_view meaning) {
    static_assert(detail::HasFields<detail::LeafOf<Member>>, "'table_field' is for a struct with a static fields()");
    return detail::bind<Member>({.name = name, .meaning = meaning, .type = Field::Type::table});
}

/// Says what the keys of a `std::vector<Keyed<T>>` member stand for, and how many there may be:
/// `with_keys(NameOf::button, name_field<...>(...))`.
inline Field with_keys(NameOf what, Field keyed, std::size_t most = Field::most_items) {
    keyed.most = most;
    keyed.key_of = what;
    return keyed;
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
