#include "io/tilemap/tiled_cells.hpp"

#include <zlib.h>
#include <zstd.h>

#include <charconv>

#include "io/text/text_file.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

using Octets = std::vector<unsigned char>;

constexpr std::string_view white_space = " \t\n";

std::vector<std::uint32_t> cells_in_csv(const Node& data) {
    const std::string text = data.text();
    std::vector<std::uint32_t> cells;
    for (std::size_t at = text.find_first_not_of(white_space); at != std::string::npos;) {
        const std::size_t end = std::min(text.find_first_of(", \t\n", at), text.size());
        const std::from_chars_result read = std::from_chars(&text[at], text.data() + end, cells.emplace_back());
        if (read.ec != std::errc{} || read.ptr != text.data() + end)
            data.refuse("cell " + std::to_string(cells.size()) + ", " + in_quotes(text.substr(at, end - at)) +
                        ", is not a tile id");
        at = text.find_first_not_of(white_space, end);
        if (at != std::string::npos && text[at] == ',') at = text.find_first_not_of(white_space, at + 1);
    }
    return cells;
}

Octets octets_in_base64(const Node& data) {
    const Result<std::string> bytes = from_base64(data.text());
    if (!bytes) data.refuse(bytes.error().cause);
    return {bytes->begin(), bytes->end()};
}

// Into no more than the layer's own size, whatever the stream says.
std::optional<std::size_t> inflate_into(Octets& packed, Octets& plain) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = plain.data();
    stream.avail_out = static_cast<uInt>(plain.size());
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) return std::nullopt;
    const bool ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended ? std::optional(plain.size() - stream.avail_out) : std::nullopt;
}

Octets unpacked(const Node& layer, const Node& data, std::size_t size) {
    const std::string compression = lowercase(layer.text("compression"));
    Octets packed = octets_in_base64(data);
    if (compression.empty()) return packed;
    Octets plain(size + 1);
    std::optional<std::size_t> written;
    if (compression == "zlib" || compression == "gzip") {
        written = inflate_into(packed, plain);
    } else if (compression == "zstd") {
        const std::size_t result = ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size());
        if (ZSTD_isError(result) == 0) written = result;
    } else {
        layer.require("compression").refuse(in_quotes(compression) + " is not supported; use zlib, gzip, zstd or none");
    }
    if (!written) data.refuse("its " + compression + " data is damaged, or holds more cells than the layer has");
    plain.resize(*written);
    return plain;
}

}  // namespace

std::vector<std::uint32_t> read_tiled_cells(const Node& layer, const Node& data, std::size_t count) {
    const std::string encoding = lowercase(layer.text("encoding"));
    std::vector<std::uint32_t> cells;
    if (!data.is_text()) {
        cells = data.whole_numbers();
    } else if (encoding == "base64") {
        const Octets bytes = unpacked(layer, data, 4 * count);
        cells.resize((bytes.size() + 3) / 4);
        for (std::size_t at = 0; at < bytes.size(); ++at) cells[at / 4] |= std::uint32_t{bytes[at]} << (8 * (at % 4));
    } else if (encoding == "csv" || encoding.empty()) {
        cells = cells_in_csv(data);
    } else {
        layer.require("encoding").refuse(in_quotes(encoding) + " is not supported; use csv or base64");
    }
    // An empty layer of an infinite map has no chunks, and no cells.
    if (!cells.empty() && cells.size() != count)
        data.refuse("there are " + std::to_string(cells.size()) + " cells, but its width and height make " +
                    std::to_string(count));
    return cells;
}

}  // namespace lunge::inline io
