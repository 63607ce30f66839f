#pragma once

#include <string>

#include "host/failure.hpp"
#include "shader_files.hpp"

namespace lunge::app {

inline std::string_view shader_text(std::string_view name) {
    for (const auto& [file, text] : shader_files) {
        if (file == name) return text;
    }
    throw Failure("the program has no shader " + std::string(name));
}

}  // namespace lunge::app
