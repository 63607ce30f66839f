#pragma once

#include "io/map_settings.hpp"
#include "io/properties.hpp"
#include "lunge/sim/level.hpp"

// What the names and properties that people give to the parts of a level mean, in any format.

namespace lunge::inline io {

/// Whether any name has one of these phrases among its words, in any letter case, or in the plural.
bool mentions(const std::vector<std::string>& names, std::initializer_list<std::string_view> phrases);

std::optional<Role> role_in(const std::vector<std::string>& names);
bool is_start(const std::vector<std::string>& names);

bool is_on(const std::string& value);

/// What properties say of being solid, and the one that says it.
std::optional<std::pair<bool, std::string>> solid_mark(const Properties& properties);

float number_property(const Properties& properties, const Error& place, const char* name, Range range, float usual = 0);

Motion motion_of(const Properties& properties, const Error& place);

/// For a role that is a zone's.
Zone zone_of(Role role, const Bounds& box, const Properties& properties, const Error& place);

/// Of the property `tags`, which lists them between commas or spaces.
Surface surface_of(const Properties& properties);

}  // namespace lunge::inline io
