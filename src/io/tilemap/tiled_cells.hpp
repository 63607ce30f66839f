#pragma once

#include "io/data_node.hpp"

namespace lunge::inline io {

/// The `count` tile ids in the `data` of a layer or of one of its chunks, in the layer's encoding and compression.
std::vector<std::uint32_t> read_tiled_cells(const Node& layer, const Node& data, std::size_t count);

}  // namespace lunge::inline io
