#include "lunge/core/result.hpp"

namespace lunge {

std::string Error::message() const {
    std::string text;
    if (!file.empty()) text += file + (line > 0 ? ":" + std::to_string(line) : "") + ": ";
    if (!key.empty()) text += key + ": ";
    return text + cause;
}

}  // namespace lunge
