#include "lunge/core/path_text.hpp"

namespace lunge {

std::filesystem::path path_from(std::string_view text) {
#ifdef _WIN32
    try {
        return std::u8string(text.begin(), text.end());
    } catch (const std::system_error&) {
        // Names are UTF-16 there, so bytes that are not UTF-8 are read as Latin-1.
        std::wstring letters;
        for (const char byte : text) letters += static_cast<unsigned char>(byte);
        return letters;
    }
#else
    return text;
#endif
}

std::string path_text(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace lunge
