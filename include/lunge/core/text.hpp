#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lunge/core/name.hpp"

namespace lunge {

/// With A to Z made small, whatever the locale.
std::string lowercase(std::string_view text);

/// A user's word in quotes for a message: cut short if long, and with no control characters.
std::string in_quotes(std::string_view word);

/// Such as "1 mesh" or "2 meshes".
std::string counted(std::size_t count, const std::string& noun);

/// The parts of a text between any of these letters, less the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view between);

/// Whether two different words look like one word and a slip: its plural, or one letter wrong within it.
bool is_near_miss(std::string_view word, std::string_view other);

/// The end of a message about an unknown word: the nearest known one, and a list of them if they are few.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace lunge
