#include "lunge/core/field.hpp"

#include <cmath>

#include "lunge/core/number_text.hpp"

namespace lunge {

namespace {

std::optional<std::string> refusal_of_number(double value, const Range& range, bool whole) {
    if (!std::isfinite(value)) return "must be a finite number, not " + number_text(value);
    const std::string given = ", not " + number_text(value);
    // Settings are floats, and 0.05F is a little more than 0.05.
    const auto stored = [](double number) { return static_cast<float>(number); };
    if (value > 2 * Range::largest || stored(value) > stored(range.high)) {
        return "must be at most " + number_text(range.high) + given;
    }
    const bool hopeless = value < -2 * Range::largest;
    if (hopeless || stored(value) < stored(range.low) || (range.excludes_low && stored(value) == stored(range.low))) {
        return (range.excludes_low ? "must be more than " : "must be at least ") + number_text(range.low) + given;
    }
    if (whole && value != std::floor(value)) return "must be a whole number" + given;
    return std::nullopt;
}

}  // namespace

std::optional<std::string> Field::refusal(const Setting& value) const {
    if (const double* one = std::get_if<double>(&value)) return refusal_of_number(*one, range, type != Type::number);
    const Vec2* two = std::get_if<Vec2>(&value);
    if (two == nullptr) return std::nullopt;
    const std::optional<std::string> first = refusal_of_number(two->x, range, false);
    return first ? first : refusal_of_number(two->y, range, false);
}

}  // namespace lunge
