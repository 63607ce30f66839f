#pragma once

#include <optional>
#include <string>
#include <utility>

namespace lunge {

/// What is wrong, and where. Warnings have the same form.
struct Error {
    std::string cause{};
    std::string key{};   ///< The setting at fault, such as "move.speed"; may be empty.
    std::string file{};  ///< May be empty.
    int line = 0;        ///< From 1; 0 when there is none.

    /// "file:line: key: cause", without the parts that are missing.
    [[nodiscard]] std::string message() const;
};

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}      // NOLINT(google-explicit-constructor)
    Result(Error error) : error_(std::move(error)) {}  // NOLINT(google-explicit-constructor)

    explicit operator bool() const { return value_.has_value(); }

    /// Only for a result that holds a value.
    T& operator*() & { return *value_; }
    const T& operator*() const& { return *value_; }
    T&& operator*() && { return *std::move(value_); }
    T* operator->() { return &*value_; }
    const T* operator->() const { return &*value_; }

    [[nodiscard]] const Error& error() const { return error_; }

private:
    std::optional<T> value_;
    Error error_;
};

}  // namespace lunge
