#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lunge::inline io {

/// One step down into a TOML document: a key in any letter case, and for a list of tables the place in that.
struct TomlStep {
    std::string key;
    std::optional<std::size_t> index{};
};

/// As TOML writes them.
std::string quoted_text(std::string_view text);
std::string key_text(const std::string& key);

bool has_value_at(std::string_view text, const std::vector<TomlStep>& path);

/// There is no answer unless the text has a list there.
std::optional<std::size_t> list_size_at(std::string_view text, const std::vector<TomlStep>& path);

/// The text with one value set, by as small a change as will do. There is none if the text has no such table in a list,
/// or is not TOML.
std::optional<std::string> with_value(std::string_view text, const std::vector<TomlStep>& path, std::string_view value);

}  // namespace lunge::inline io
