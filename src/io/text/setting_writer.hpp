#pragma once

#include "io/text/toml_text.hpp"
#include "lunge/core/field.hpp"

namespace lunge::inline io {

/// A TOML text with a field's value set. Of a list or a table, only what differs from `before` is written, so that the
/// rest keeps its layout and comments. There is no answer if the text has no place for it.
std::optional<std::string> with_setting(std::string text, std::vector<TomlStep> path, const Field& field,
                                        const Setting& value, const Setting& before, bool is_2d);

}  // namespace lunge::inline io
