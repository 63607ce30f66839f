#include "lunge/io/parse_number.hpp"

#include <fast_float/fast_float.h>

#include <cmath>

namespace lunge::detail {

namespace {

template <class Real>
std::from_chars_result real_from(const char* begin, const char* end, Real& value) {
    const fast_float::from_chars_result read = fast_float::from_chars(begin, end, value);
    const std::string_view word(begin, static_cast<std::size_t>(read.ptr - begin));
    const std::string_view digits = word.substr(0, word.find_first_of("eE"));
    // Only later versions of fast_float refuse a number that is too large or too small to hold, as the standard does.
    const bool is_lost = (std::isinf(value) || value == 0) && digits.find_first_of("123456789") != digits.npos;
    return {read.ptr, is_lost ? std::errc::result_out_of_range : read.ec};
}

}  // namespace

std::from_chars_result number_from(const char* begin, const char* end, float& value) {
    return real_from(begin, end, value);
}

std::from_chars_result number_from(const char* begin, const char* end, double& value) {
    return real_from(begin, end, value);
}

}  // namespace lunge::detail
