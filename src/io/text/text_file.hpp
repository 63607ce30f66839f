#pragma once

#include "io/text/file_path.hpp"

namespace lunge::inline io {

/// In small letters, with its dot.
std::string extension_of(const std::filesystem::path& path);

/// A text file as UTF-8 with no byte order mark, and with every line ending in '\n'. Throws `Refusal`.
std::string read_text_file(const FilePath& path, std::size_t most_megabytes);

/// The same of bytes that have been read from `path`.
std::string as_text(std::string bytes, const std::filesystem::path& path);

/// Throws `Refusal`.
std::string read_bytes(const FilePath& path, std::size_t most_megabytes);

std::uint64_t fingerprint_of(std::string_view content, std::uint64_t seed = 0);

/// A word of a text format that must be a finite number, or else the cause of its refusal.
Result<double> finite_number(std::string_view word);

/// It passes over white space. A refusal has only a cause.
Result<std::string> from_base64(std::string_view text);

}  // namespace lunge::inline io
