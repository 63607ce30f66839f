#pragma once

#include <string>

// What KHR_meshopt_compression adds to EXT_meshopt_compression. The meshoptimizer in Debian 12 is older than both.

namespace lunge::inline io {

/// Decodes attributes that begin with the byte 0xa1, to fill `plain`. Returns false if they are damaged.
bool decode_newer_attributes(std::string_view source, std::size_t stride, std::string& plain);

/// The filter COLOR, for elements of 4 or 8 bytes.
void unfilter_colors(std::string& plain, std::size_t stride);

}  // namespace lunge::inline io
