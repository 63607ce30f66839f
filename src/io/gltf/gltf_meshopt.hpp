#pragma once

#include "io/data_node.hpp"

// A buffer view's KHR_meshopt_compression or EXT_meshopt_compression.

namespace lunge::inline io {

/// The bytes that it decodes to. It refuses numbers that do not agree.
std::uint64_t meshopt_size(const Node& packed, std::string_view source);

/// Into that many bytes.
void decode_meshopt(const Node& packed, std::string_view source, std::string& plain);

}  // namespace lunge::inline io
