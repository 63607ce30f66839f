#include "io/gltf/gltf_file.hpp"

#include <charconv>
#include <cstring>

#include "io/gltf/gltf_meshopt.hpp"
#include "io/text/text_file.hpp"
#include "lunge/core/text.hpp"

namespace lunge::inline io {
namespace {

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
}

std::string percent_decoded(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char letter = 0;
        const bool is_escape =
            text[at] == '%' && at + 2 < text.size() &&
            std::from_chars(&text[at + 1], text.data() + at + 3, letter, 16).ptr == text.data() + at + 3;
        plain += is_escape ? static_cast<char>(letter) : text[at];
        if (is_escape) at += 2;
    }
    return plain;
}

}  // namespace

GltfFile::GltfFile(const FilePath& path) : bytes_(read_bytes(path, most_megabytes)) {
    // By its content, since people rename one sort to the other.
    const bool is_glb = bytes_.starts_with("glTF");
    if (bytes_.starts_with("version https://git-lfs"))
        refuse_at({.file = path_text(path)}, "it is only a Git LFS pointer, and not the file itself");
    if (!is_glb && extension_of(path) == ".glb" && bytes_.find('{') > 8)
        refuse_at({.file = path_text(path)}, "it is not a GLB file, which would begin with 'glTF'");
    std::string json = is_glb ? std::string(unpack_glb(path)) : std::move(bytes_);
    // Some writers pad it with zeros.
    if (is_glb) json.erase(json.find_last_not_of('\0') + 1);
    json = as_text(std::move(json), path);
    fingerprint_ = fingerprint_of(json, fingerprint_of(binary_chunk_.value_or("")));
    root_ = parse_json(json, path);
    const Node version = root_->require("asset").require("version");
    if (!version.text().starts_with('2'))
        version.refuse("this is glTF " + in_quotes(version.text()) + ", and only 2 is read");
}

std::string_view GltfFile::unpack_glb(const std::filesystem::path& path) {
    constexpr std::size_t header_size = 12;
    constexpr std::size_t chunk_header_size = 8;
    const Error place{.file = path_text(path)};
    std::string_view rest = bytes_;
    if (rest.size() < header_size) refuse_at(place, "it is cut short, within its header");
    if (word_at(rest, 4) != 2)
        refuse_at(place, "this is a GLB of version " + std::to_string(word_at(rest, 4)) + ", and only 2 is read");
    const std::size_t whole = word_at(rest, 8);
    if (whole > rest.size())
        refuse_at(place, "it is cut short: it has " + std::to_string(rest.size()) + " of its " + std::to_string(whole) +
                             " bytes");
    rest = rest.substr(0, whole).substr(std::min(whole, header_size));
    std::optional<std::string_view> json;
    while (rest.size() >= chunk_header_size) {
        const std::size_t size = word_at(rest, 0);
        if (size > rest.size() - chunk_header_size)
            refuse_at(place,
                      "the chunk at byte " + std::to_string(whole - rest.size()) + " runs past the end of the file");
        const std::string_view type = rest.substr(4, 4);
        if (type == "JSON" && !json) json = rest.substr(chunk_header_size, size);
        if (type == std::string_view("BIN\0", 4) && !binary_chunk_)
            binary_chunk_ = rest.substr(chunk_header_size, size);
        rest.remove_prefix(chunk_header_size + size);
    }
    if (!json) refuse_at(place, "it has no chunk of JSON");
    return *json;
}

const std::vector<Node>& GltfFile::list(const char* name) {
    const auto known = lists_.find(name);
    return known != lists_.end() ? known->second : lists_.emplace(name, root_->list(name)).first->second;
}

const Node& GltfFile::item(const char* name, const Node& index) {
    const std::vector<Node>& items = list(name);
    if (index.whole_number() >= items.size()) {
        index.refuse(index.text() + " is past the end of " + in_quotes(name) + ", which has " +
                     std::to_string(items.size()));
    }
    return items[index.whole_number()];
}

std::string& GltfFile::make_room(const Node& place, std::uint64_t bytes) {
    if (bytes > (most_megabytes << 20U) - owned_bytes_)
        place.refuse("the buffers come to more than the limit of " + std::to_string(most_megabytes) + " MB");
    owned_bytes_ += bytes;
    return owned_.emplace_back(static_cast<std::size_t>(bytes), '\0');
}

std::optional<std::string> GltfFile::embedded(const Node& uri) {
    const std::string text = uri.text();
    if (lowercase(text.substr(0, 5)) != "data:") return std::nullopt;
    const std::size_t comma = text.find(',');
    if (comma == std::string::npos) uri.refuse("a data URI needs a comma");
    const std::string data = percent_decoded(std::string_view(text).substr(comma + 1));
    if (!lowercase(text.substr(0, comma)).ends_with(";base64")) return data;
    Result<std::string> bytes = from_base64(data);
    if (!bytes) uri.refuse(bytes.error().cause);
    return *std::move(bytes);
}

// Not every writer escapes a per cent sign.
FilePath GltfFile::file_named(const Node& uri) {
    const FilePath decoded = resolve_reference(uri.path().parent_path(), percent_decoded(uri.text()));
    const FilePath as_written = resolve_reference(uri.path().parent_path(), uri.text());
    return !decoded.is_file() && as_written.is_file() ? as_written : decoded;
}

std::string_view GltfFile::buffer_bytes(const Node& index) {
    const Node& buffer = item("buffers", index);
    if (const auto known = buffers_.find(index.whole_number()); known != buffers_.end()) return known->second;
    const std::optional<Node> uri = buffer.find("uri");
    if (!uri && (!binary_chunk_ || index.whole_number() != 0))
        buffer.refuse("it has no 'uri', and no data in the file");
    std::string_view bytes = binary_chunk_.value_or("");
    if (uri) {
        std::optional<std::string> content = embedded(*uri);
        if (!content) {
            const FilePath file = file_named(*uri);
            buffer_files_.push_back(file);
            Result<std::string> read = file.read(most_megabytes);
            if (!read) uri->refuse(read.error().message());
            content = *std::move(read);
            fingerprint_ = fingerprint_of(*content, fingerprint_);
        }
        std::string& room = make_room(buffer, content->size());
        bytes = room = *std::move(content);
    }
    const std::size_t size = buffer.require("byteLength").whole_number();
    if (size > bytes.size())
        uri.value_or(buffer).refuse((buffer_files_.empty() ? "it" : path_text(buffer_files_.back())) +
                                    " is cut short: it has " + std::to_string(bytes.size()) + " of its " +
                                    std::to_string(size) + " bytes");
    return buffers_[index.whole_number()] = bytes.substr(0, size);
}

std::string_view GltfFile::range_of(const Node& view) {
    const std::string_view buffer = buffer_bytes(view.require("buffer"));
    const std::uint64_t offset = view.whole_number("byteOffset", 0);
    const std::uint64_t size = view.require("byteLength").whole_number();
    if (offset + size > buffer.size()) view.refuse("it runs past the end of its buffer");
    return buffer.substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(size));
}

std::string_view GltfFile::view_bytes(const Node& index) {
    const Node& view = item("bufferViews", index);
    if (const auto known = views_.find(index.whole_number()); known != views_.end()) return known->second;
    std::optional<Node> packed = extension_in(view, "KHR_meshopt_compression");
    if (!packed) packed = extension_in(view, "EXT_meshopt_compression");
    return views_[index.whole_number()] = packed ? unpacked(view, *packed) : range_of(view);
}

// The plain copy comes second, as it is often left behind when the file is passed on.
std::string_view GltfFile::unpacked(const Node& view, const Node& packed) {
    try {
        const std::string_view source = range_of(packed);
        std::string& plain = make_room(packed, meshopt_size(packed, source));
        decode_meshopt(packed, source, plain);
        return plain;
    } catch (const Refusal&) {
        const std::uint32_t fallback = view.whole_number("buffer", UINT32_MAX);
        if (fallback >= list("buffers").size() || list("buffers")[fallback].text("uri").empty()) throw;
        return range_of(view);
    }
}

std::optional<Node> extension_in(const Node& owner, const char* name) {
    const std::optional<Node> all = owner.find("extensions");
    return all ? all->find(name) : std::nullopt;
}

}  // namespace lunge::inline io
