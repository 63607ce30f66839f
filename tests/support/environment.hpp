#pragma once

#include <SDL.h>

#include <string>

namespace lunge::test {

/// Sets an environment variable while it lives.
class EnvironmentVariable {
public:
    EnvironmentVariable(const char* name, const char* value) : name_(name) {
        if (const char* before = SDL_getenv(name)) before_ = before;
        SDL_setenv(name, value, 1);
    }
    EnvironmentVariable(const EnvironmentVariable&) = delete;
    EnvironmentVariable& operator=(const EnvironmentVariable&) = delete;
    ~EnvironmentVariable() { SDL_setenv(name_, before_.c_str(), 1); }

private:
    const char* name_;
    std::string before_;
};

}  // namespace lunge::test
