#pragma once

#include <mutex>

#include "lunge/core/function_ref.hpp"
#include "lunge/core/result.hpp"
#include "lunge/lunge.h"

// How a function of the C API fails. Inside, it throws; nothing that is thrown leaves `guarded`.

namespace lunge::c {

struct Failure {
    LungeStatus status = LUNGE_MISUSE;
    std::string message;
};

[[noreturn]] inline void misuse(std::string cause) {
    throw Failure{LUNGE_MISUSE, std::move(cause)};
}

[[noreturn]] inline void refuse(const Error& error) {
    throw Failure{LUNGE_REFUSED, error.message()};
}

template <class T>
T value_or_refuse(Result<T> result) {
    if (!result) refuse(result.error());
    return *std::move(result);
}

/// What a parameter points to, unless it is null.
template <class T>
T& required(T* pointer, const char* parameter) {
    if (pointer == nullptr) misuse(std::string("'") + parameter + "' is null");
    return *pointer;
}

std::string_view required_text(const char* text, const char* parameter);
inline std::string_view text_or_empty(const char* text) {
    return text != nullptr ? text : "";
}

/// One call from the host. A hook cannot stop the tick that runs it, so it leaves its failure here.
class Call {
public:
    /// While it lives, the hooks of this thread belong to that call.
    class Scope {
    public:
        explicit Scope(Call* call);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        Call* outer_;
    };

    static Call* current();

    /// From any thread. The first stands.
    void keep(Failure failure);
    void throw_what_was_kept();

private:
    std::mutex mutex_;
    std::optional<Failure> failure_;
};

/// What `work` throws, as a failure of that function.
std::optional<Failure> failure_of(const char* function, FunctionRef<void()> work);

/// Makes it this thread's last error.
LungeStatus report(const Failure& failure) noexcept;

/// Runs the body of a function of the API.
LungeStatus guarded(const char* function, FunctionRef<void()> work) noexcept;

}  // namespace lunge::c
