#pragma once

#include "io/text/document.hpp"
#include "io/text/file_path.hpp"
#include "lunge/io/scene.hpp"

// The words that a scene shows, and the fonts that it names for them.

namespace lunge::inline io {

/// The text of a value, whose place is noted in `Appearance::text_places`.
std::string shown_text(const Value& value, Appearance& appearance);

/// Reads `font`: one file or a list of them. A file that cannot be read is a warning, and is still watched.
void read_fonts(const Table& game, const FilePath& folder, Scene& scene);

}  // namespace lunge::inline io
