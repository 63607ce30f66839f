#pragma once

#include <new>
#include <stdexcept>

#include "lunge/core/result.hpp"

namespace lunge::inline io {

/// Carries an error out of a reader. It never leaves this module.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(Error error) : std::runtime_error(error.message()), error_(std::move(error)) {}

    [[nodiscard]] const Error& error() const { return error_; }

private:
    Error error_;
};

[[noreturn]] inline void refuse_at(Error place, std::string cause) {
    place.cause = std::move(cause);
    throw Refusal(std::move(place));
}

/// Runs a reader, and gives what it refused as a value.
template <class Read>
auto catch_refusal(const std::string& file, Read read) -> Result<decltype(read())> {
    try {
        return read();
    } catch (const Refusal& refusal) {
        return refusal.error();
    } catch (const std::bad_alloc&) {
        return Error{.cause = "there is not enough memory to read it", .file = file};
    }
}

/// The largest coordinate that a file may hold, in metres.
inline constexpr double largest_coordinate = 1e6;

/// The most that one level file may make.
inline constexpr std::size_t most_level_triangles = 8'000'000;

}  // namespace lunge::inline io
