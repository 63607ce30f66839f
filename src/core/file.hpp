#pragma once

#include <filesystem>

#include "lunge/core/result.hpp"

namespace lunge::inline core {

/// A path in UTF-8, for messages.
std::string path_text(const std::filesystem::path& path);

inline Error in_file(Error error, std::string file) {
    error.file = std::move(file);
    return error;
}

/// All the bytes of a plain file.
Result<std::string> read_whole_file(const std::filesystem::path& path, std::size_t most_megabytes);

}  // namespace lunge::inline core
