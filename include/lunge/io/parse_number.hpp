#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace lunge {

namespace detail {

// libc++ has no std::from_chars for these two.
std::from_chars_result number_from(const char* begin, const char* end, float& value);
std::from_chars_result number_from(const char* begin, const char* end, double& value);

template <class Whole>
std::from_chars_result number_from(const char* begin, const char* end, Whole& value) {
    return std::from_chars(begin, end, value);
}

}  // namespace detail

/// The number that is all of a word, if it is one, whatever the locale. It may begin with a plus.
template <class Number>
std::optional<Number> parse_number(std::string_view word) {
    if (word.size() > 1 && word[0] == '+' && word[1] != '-') word.remove_prefix(1);
    Number value{};
    const auto [end, error] = detail::number_from(word.data(), word.data() + word.size(), value);
    return error == std::errc{} && end == word.data() + word.size() ? std::optional(value) : std::nullopt;
}

}  // namespace lunge
