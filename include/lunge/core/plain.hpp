#pragma once

#include <array>
#include <bit>
#include <type_traits>

namespace lunge {

namespace detail {

// Reading a padding byte or a pointer's bytes is not a constant expression.
template <class T>
constexpr bool every_byte_is_data() {
    unsigned sum = 0;
    for (const unsigned char byte : std::bit_cast<std::array<unsigned char, sizeof(T)>>(T{})) sum += byte;
    return sum <= sizeof(T) * 255;
}

}  // namespace detail

/// A struct that can be copied and hashed as bytes: no pointers, no padding, no bit-fields.
/// A lone `bool` beside a `float` is padding, so use four of them, or a `Flag`.
template <class T>
concept Plain = std::is_trivially_copyable_v<T> && alignof(T) <= 8 && requires {
    typename std::bool_constant<detail::every_byte_is_data<T>()>;
};

/// A `bool` that is as wide as a `float`, for `Plain` structs.
class Flag {
public:
    constexpr Flag(bool value = false) : value_(value ? 1 : 0) {}  // NOLINT(google-explicit-constructor)
    constexpr operator bool() const { return value_ != 0; }        // NOLINT(google-explicit-constructor)

private:
    unsigned value_;
};

}  // namespace lunge
