#pragma once

#include <array>
#include <charconv>
#include <string>

#include "lunge/core/vector.hpp"

namespace lunge {

/// A number as a message shows it: at most seven digits, whatever the locale.
inline std::string number_text(double value) {
    std::array<char, 32> text{};
    char* end = std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, 7).ptr;
    return {text.data(), end};
}

/// Rounded to two decimals.
inline std::string hundredths_text(double value) {
    return number_text(std::round(value * 100) / 100 + 0.0);
}

/// A point as a scene writes it, to the centimetre.
inline std::string point_text(Vec3 point, bool is_2d = false) {
    return "[" + hundredths_text(point.x) + ", " + hundredths_text(point.y) +
           (is_2d ? "" : ", " + hundredths_text(point.z)) + "]";
}

}  // namespace lunge
