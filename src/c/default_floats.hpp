#pragma once

#include <cfenv>

namespace lunge::c {

/// While it lives, this thread rounds as every other machine does. An engine may flush tiny numbers to zero, or trap on
/// an infinity. It takes too long for every call, so only those that simulate have one.
class DefaultFloats {
public:
    DefaultFloats() {
        std::fegetenv(&hosts_);
        std::fesetenv(FE_DFL_ENV);
    }
    DefaultFloats(const DefaultFloats&) = delete;
    DefaultFloats& operator=(const DefaultFloats&) = delete;
    ~DefaultFloats() { std::fesetenv(&hosts_); }

private:
    std::fenv_t hosts_{};
};

}  // namespace lunge::c
