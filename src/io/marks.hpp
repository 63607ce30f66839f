#pragma once

#include "io/map_settings.hpp"
#include "io/properties.hpp"

// What the names and properties that people give to the parts of a level mean, in any format.

namespace lunge::inline io {

/// The words of a name, in small letters and with no plural, each between spaces: "KillZones2" gives " kill zone ".
std::string words_in(std::string_view name);

/// Whether any name has one of these phrases among its words, in any letter case, or in the plural.
bool mentions(const std::vector<std::string>& names, std::initializer_list<std::string_view> phrases);

std::optional<Role> role_in(const std::vector<std::string>& names);
bool is_start(const std::vector<std::string>& names);

bool is_on(const std::string& value);
/// A value that is neither may name a shape, as in Collider: "Mesh".
bool is_off(const std::string& value);

/// What properties say of being solid, and the one that says it.
std::optional<std::pair<bool, std::string>> solid_mark(const Properties& properties);

}  // namespace lunge::inline io
