#include "io/gltf/gltf_meshopt.hpp"

#include <meshoptimizer.h>

#include "io/gltf/meshopt_version_1.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {

// meshoptimizer asserts all this.
std::uint64_t meshopt_size(const Node& packed, std::string_view source) {
    constexpr std::uint64_t widest = 256;
    constexpr std::uint64_t best_ratio = 1024;  // far past what the format can reach
    const std::uint64_t count = packed.require("count").whole_number();
    const std::uint64_t stride = packed.require("byteStride").whole_number();
    const std::string mode = packed.require("mode").text();
    const std::string filter = packed.text("filter", "NONE");
    const bool is_attributes = mode == "ATTRIBUTES";
    const bool suits_mode =
        is_attributes ? stride > 0 && stride <= widest && stride % 4 == 0
                      : (stride == 2 || stride == 4) && (mode == "INDICES" || (mode == "TRIANGLES" && count % 3 == 0));
    const bool suits_filter = filter == "EXPONENTIAL" ||
                              ((filter == "OCTAHEDRAL" || filter == "COLOR") && (stride == 4 || stride == 8)) ||
                              (filter == "QUATERNION" && stride == 8);
    if (!suits_mode || !(filter == "NONE" || (is_attributes && suits_filter)))
        packed.refuse("its count and stride do not suit the mode " + in_quotes(mode) + " and the filter " +
                      in_quotes(filter));
    if (count * stride > best_ratio * source.size()) packed.refuse("its count is more than its bytes could hold");
    return count * stride;
}

void decode_meshopt(const Node& packed, std::string_view source, std::string& plain) {
    const std::size_t stride = packed.require("byteStride").whole_number();
    const std::size_t count = plain.size() / stride;
    const std::string mode = packed.text("mode");
    const std::string filter = packed.text("filter");
    int (*decode)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t) = meshopt_decodeVertexBuffer;
    if (mode == "TRIANGLES") decode = meshopt_decodeIndexBuffer;
    if (mode == "INDICES") decode = meshopt_decodeIndexSequence;
    const bool is_sound = mode == "ATTRIBUTES" && source.starts_with('\xa1')
                              ? decode_newer_attributes(source, stride, plain)
                              : decode(plain.data(), count, stride,
                                       reinterpret_cast<const unsigned char*>(source.data()), source.size()) == 0;
    if (!is_sound) packed.refuse("its compressed data is damaged, or of a version after 1");
    if (filter == "COLOR") unfilter_colors(plain, stride);
    if (filter == "OCTAHEDRAL") meshopt_decodeFilterOct(plain.data(), count, stride);
    if (filter == "QUATERNION") meshopt_decodeFilterQuat(plain.data(), count, stride);
    if (filter == "EXPONENTIAL") meshopt_decodeFilterExp(plain.data(), count, stride);
}

}  // namespace lunge::inline io
