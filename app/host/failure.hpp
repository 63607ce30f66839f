#pragma once

#include <stdexcept>

#include "lunge/replay/output_file.hpp"

namespace lunge::app {

/// Ends a command with this message and exit status 2.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Ends a command with this message and exit status 1.
class FailedCheck : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void fail_on(const std::optional<Error>& error) {
    if (error) throw Failure(error->message());
}

template <class T>
T value_or_fail(Result<T> result) {
    if (!result) throw Failure(result.error().message());
    return *std::move(result);
}

}  // namespace lunge::app
