#include "lunge/core/path_text.hpp"

namespace lunge {

std::filesystem::path path_from(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string path_text(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace lunge
