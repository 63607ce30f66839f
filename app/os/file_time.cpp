#include "os/file_time.hpp"

#ifdef _WIN32
#include <windows.h>
#endif

namespace lunge::app {

std::int64_t written_at(const std::filesystem::path& file) {
#ifdef _WIN32
    // MinGW's last_write_time counts whole seconds, so it would miss the second of two quick saves.
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &facts) == 0) return 0;
    return std::int64_t{facts.ftLastWriteTime.dwHighDateTime} << 32 | facts.ftLastWriteTime.dwLowDateTime;
#else
    std::error_code missing;
    return static_cast<std::int64_t>(std::filesystem::last_write_time(file, missing).time_since_epoch().count());
#endif
}

}  // namespace lunge::app
