#pragma once

#include "lunge/core/path_text.hpp"
#include "lunge/core/result.hpp"

namespace lunge::inline core {

/// In English. Windows' own message would be in the ANSI code page, which is not UTF-8.
inline std::string cause_text(std::error_code cause) {
    return cause.default_error_condition().message();
}

inline Error in_file(Error error, std::string file) {
    error.file = std::move(file);
    return error;
}

/// All the bytes of a plain file.
Result<std::string> read_whole_file(const std::filesystem::path& path, std::size_t most_megabytes);

}  // namespace lunge::inline core
