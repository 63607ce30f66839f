#include "io/text/text_file.hpp"

#include <utf8.h>
extern "C" {
#include <b64/cdecode.h>
}

#include <algorithm>
#include <cmath>
#include <cstring>

#include "io/text/refusal.hpp"
#include "lunge/core/hash.hpp"
#include "lunge/core/text.hpp"
#include "lunge/io/parse_number.hpp"

namespace lunge::inline io {
namespace {

namespace fs = std::filesystem;

// What Notepad calls "Unicode", and what PowerShell writes.
std::string from_utf16(std::string bytes, const fs::path& path) try {
    if (bytes.starts_with('\xFE')) {
        for (std::size_t at = 1; at < bytes.size(); at += 2) std::swap(bytes[at - 1], bytes[at]);
    }
    std::u16string units(bytes.size() / 2, u'\0');
    std::memcpy(units.data(), bytes.data(), 2 * units.size());
    return utf8::utf16to8(units);
} catch (const utf8::exception&) {
    throw Refusal({.cause = "it begins as UTF-16 does, but is not valid UTF-16", .file = path_text(path)});
}

void unify_line_ends(std::string& text) {
    if (text.find('\r') == std::string::npos) return;
    std::size_t kept = 0;
    bool after_return = false;
    for (const char letter : text) {
        if (letter != '\n' || !after_return) text[kept++] = letter == '\r' ? '\n' : letter;
        after_return = letter == '\r';
    }
    text.resize(kept);
}

}  // namespace

std::string extension_of(const fs::path& path) {
    return lowercase(path_text(path.extension()));
}

std::string read_bytes(const FilePath& path, std::size_t most_megabytes) {
    Result<std::string> bytes = path.read(most_megabytes);
    if (!bytes) throw Refusal(bytes.error());
    return *std::move(bytes);
}

std::string read_text_file(const FilePath& path, std::size_t most_megabytes) {
    return as_text(read_bytes(path, most_megabytes), path);
}

std::uint64_t fingerprint_of(std::string_view content, std::uint64_t seed) {
    return hash_bytes(std::as_bytes(std::span(content)), seed);
}

Result<double> finite_number(std::string_view word) {
    const std::optional<double> value = parse_number<double>(word);
    if (value && std::isfinite(*value)) return *value;
    const bool comma = word.find(',') != std::string_view::npos;
    return Error{in_quotes(word) + " is not a number" + (comma ? "; write decimals with a point" : "")};
}

Result<std::string> from_base64(std::string_view text) {
    // The decoder would skip a stray letter in silence.
    const auto stray = std::ranges::find_if_not(text, [](char letter) {
        const char small = static_cast<char>(letter | ' ');
        return (small >= 'a' && small <= 'z') || (letter >= '/' && letter <= '9') ||
               std::string_view("+= \t\n").find(letter) != std::string_view::npos;
    });
    if (stray != text.end()) return Error{in_quotes({&*stray, 1}) + " has no place in base64"};
    std::string bytes(text.size() / 4 * 3 + 3, '\0');
    base64_decodestate state;
    base64_init_decodestate(&state);
    bytes.resize(static_cast<std::size_t>(
        base64_decode_block(text.data(), static_cast<int>(text.size()), bytes.data(), &state)));
    return bytes;
}

std::string as_text(std::string bytes, const fs::path& path) {
    std::string text = std::move(bytes);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) text = from_utf16(std::move(text), path);
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    unify_line_ends(text);
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        const auto line = std::ranges::count(std::string_view(text).substr(0, zero), '\n') + 1;
        throw Refusal({.cause = "it is not a text file", .file = path_text(path), .line = static_cast<int>(line)});
    }
    return text;
}

}  // namespace lunge::inline io
