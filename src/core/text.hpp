#pragma once

#include <span>
#include <string>
#include <string_view>

namespace lunge {

/// With A to Z made small, whatever the locale.
std::string lowercase(std::string_view text);

/// A user's word in quotes for a message: cut short if long, and with no control characters.
std::string in_quotes(std::string_view word);

/// The end of a message about an unknown word: the nearest known one, and a list of them if they are few.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace lunge
