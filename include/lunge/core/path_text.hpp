#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// All of Lunge's text is UTF-8. On Windows, a path's own conversions to and from `std::string` may use the ANSI code
// page instead, so use these.

namespace lunge {

/// The path that UTF-8 text names.
std::filesystem::path path_from(std::string_view text);

/// A path in UTF-8.
std::string path_text(const std::filesystem::path& path);

}  // namespace lunge
