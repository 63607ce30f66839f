#pragma once

#include "lunge/logic/all_names.hpp"
#include "lunge/lunge.h"

namespace lunge::c {

/// A copy of a text that lasts for good, and is followed by a zero. Equal texts share one.
std::string_view lasting(std::string_view text);

/// From now on, `text_of` knows it.
LungeName name_of(std::string_view text);
std::string_view text_of(LungeName name);

/// The same, for a name that the host gave as that parameter and that cannot be empty.
Name required_name(LungeName name, const char* parameter);

/// Names the attacks, items, statuses and variables that the state holds as ids.
class GameNameCache {
public:
    LungeName name_of(const Rules& rules, NameId id);

private:
    std::optional<Rules> rules_;
    std::optional<GameNames> names_;
    std::map<std::uint32_t, LungeName> known_;
};

}  // namespace lunge::c
