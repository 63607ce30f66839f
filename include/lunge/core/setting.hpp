#pragma once

#include <string>
#include <variant>
#include <vector>

#include "lunge/core/vector.hpp"

namespace lunge {

struct SettingList;

/// The value of a tuning field, whatever its C++ type. A flag is the number 0 or 1, a choice is its index, and a name
/// is its text.
using Setting = std::variant<double, Vec2, std::string, Vec3, SettingList>;

/// The items of a list, or the entries of a table. An optional value is a list of none or one.
struct SettingList {
    std::vector<Setting> values{};
    std::vector<std::string> keys{};  ///< One for each value of a table. A list has none.

    /// The value for a key, or null.
    [[nodiscard]] const Setting* find(std::string_view key) const;
    bool operator==(const SettingList& other) const;
};

}  // namespace lunge
