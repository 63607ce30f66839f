#pragma once

#include "io/data_node.hpp"

namespace lunge::inline io {

/// A map, tileset or template, in the form of Tiled's JSON whether it was saved as that or as XML.
Node read_tiled_file(const FilePath& path);

}  // namespace lunge::inline io
