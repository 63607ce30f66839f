#pragma once

#include "lunge/core/path_text.hpp"
#include "lunge/core/result.hpp"

namespace lunge::inline core {

inline Error in_file(Error error, std::string file) {
    error.file = std::move(file);
    return error;
}

/// All the bytes of a plain file.
Result<std::string> read_whole_file(const std::filesystem::path& path, std::size_t most_megabytes);

}  // namespace lunge::inline core
