#pragma once

#include "core/file.hpp"

namespace lunge {

/// In small letters, with its dot.
std::string extension_of(const std::filesystem::path& path);

/// The file that `written` names from inside `folder`. Like Windows, it takes either slash and any letter case.
std::filesystem::path resolve_reference(const std::filesystem::path& folder, std::string written);

/// A text file as UTF-8 with no byte order mark, and with every line ending in '\n'. Throws `Refusal`.
std::string read_text_file(const std::filesystem::path& path, std::size_t most_megabytes);

}  // namespace lunge
