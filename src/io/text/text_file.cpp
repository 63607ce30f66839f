#include "io/text/text_file.hpp"

#include <algorithm>
#include <cstdint>

#include "io/text/refusal.hpp"
#include "lunge/core/hash.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/core/text.hpp"

namespace lunge {
namespace {

namespace fs = std::filesystem;

void append_utf8(std::string& text, std::uint32_t code) {
    const unsigned extra = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const std::uint32_t lead = extra == 0 ? 0 : 0xFF80U >> extra;
    text += static_cast<char>(lead | (code >> (6 * extra)));
    for (unsigned left = extra; left > 0; --left)
        text += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3FU));
}

// What Notepad calls "Unicode", and what PowerShell writes.
std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) {
        const auto byte = [&](std::size_t offset) {
            return std::uint32_t{static_cast<unsigned char>(bytes[at + offset])};
        };
        return big_endian ? byte(0) << 8U | byte(1) : byte(1) << 8U | byte(0);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        std::uint32_t code = unit(at);
        if ((code & 0xFC00U) == 0xD800U && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000U + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
        }
        append_utf8(text, code);
    }
    return text;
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

fs::path resolve_reference(const fs::path& folder, std::string written) {
    std::ranges::replace(written, '\\', '/');
    fs::path path = folder;
    std::error_code ignored;
    for (const fs::path& step : fs::path(std::u8string(written.begin(), written.end()))) {
        fs::path next = path / step;
        if (!fs::exists(next, ignored)) {
            const std::string wanted = lowercase(path_text(step));
            for (fs::directory_iterator entry(path.empty() ? "." : path, ignored), end; entry != end;
                 entry.increment(ignored)) {
                if (lowercase(path_text(entry->path().filename())) == wanted) next = path / entry->path().filename();
            }
        }
        path = next;
    }
    return path;
}

std::string read_bytes(const fs::path& path, std::size_t most_megabytes) {
    Result<std::string> bytes = read_whole_file(path, most_megabytes);
    if (!bytes) throw Refusal(bytes.error());
    return *std::move(bytes);
}

std::string read_text_file(const fs::path& path, std::size_t most_megabytes) {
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
    constexpr auto values = [] {
        constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<std::size_t, 256> table{};
        for (std::size_t letter = 0; letter < table.size(); ++letter)
            table[letter] = digits.find(static_cast<char>(letter));
        return table;
    }();
    std::string bytes;
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const char letter : text) {
        if (letter == '=' || letter == ' ' || letter == '\t' || letter == '\n') continue;
        const std::size_t digit = values[static_cast<unsigned char>(letter)];
        if (digit == std::string_view::npos) return Error{in_quotes({&letter, 1}) + " has no place in base64"};
        bits = (bits << 6U) | static_cast<std::uint32_t>(digit);
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes += static_cast<char>(bits >> held);
    }
    return bytes;
}

std::string as_text(std::string bytes, const fs::path& path) {
    std::string text = std::move(bytes);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) text = from_utf16(text, text[0] == '\xFE');
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    unify_line_ends(text);
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        const auto line = std::ranges::count(std::string_view(text).substr(0, zero), '\n') + 1;
        throw Refusal({.cause = "it is not a text file", .file = path_text(path), .line = static_cast<int>(line)});
    }
    return text;
}

}  // namespace lunge
