#pragma once

#include <deque>
#include <map>

#include "io/data_node.hpp"

namespace lunge::inline io {

/// A glTF's JSON and its buffers, whether they are in a GLB, in the JSON or in other files.
class GltfFile {
public:
    /// Of a file, and of all that is decoded from one.
    static constexpr std::size_t most_megabytes = 1024;

    explicit GltfFile(const FilePath& path);

    [[nodiscard]] const Node& root() const { return *root_; }
    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }
    [[nodiscard]] const std::vector<std::filesystem::path>& buffer_files() const { return buffer_files_; }

    /// One of the root's lists, such as "nodes".
    const std::vector<Node>& list(const char* name);

    /// The item of such a list that a value points to.
    const Node& item(const char* name, const Node& index);

    /// Of the buffer view that a value points to, decoded if it is compressed. They last as long as this.
    std::string_view view_bytes(const Node& index);

    /// Zeroed memory that lasts as long as this. It refuses `place` once there would be too much.
    std::string& make_room(const Node& place, std::uint64_t bytes);

    /// The content of a "data:" URI. There is none for any other.
    static std::optional<std::string> embedded(const Node& uri);
    static FilePath file_named(const Node& uri);

private:
    std::string_view unpack_glb(const std::filesystem::path& path);
    std::string_view buffer_bytes(const Node& index);
    std::string_view range_of(const Node& view);
    std::string_view unpacked(const Node& view, const Node& packed);

    std::string bytes_;
    std::optional<std::string_view> binary_chunk_;
    std::optional<Node> root_;
    std::uint64_t fingerprint_ = 0;
    std::map<std::string_view, std::vector<Node>> lists_;
    std::map<std::uint32_t, std::string_view> buffers_;
    std::map<std::uint32_t, std::string_view> views_;
    std::vector<std::filesystem::path> buffer_files_;
    std::deque<std::string> owned_;
    std::uint64_t owned_bytes_ = 0;
};

/// An object's entry in its "extensions".
std::optional<Node> extension_in(const Node& owner, const char* name);

/// A list of just as many numbers as `usual`, which is the answer where the key is absent.
template <std::size_t Count>
std::array<double, Count> numbers_in(const Node& owner, const char* key, std::array<double, Count> usual) {
    constexpr double largest = 3e38;
    const std::optional<Node> found = owner.find(key);
    if (!found) return usual;
    const std::vector<Node> items = found->items();
    if (items.size() != Count) found->refuse("must have " + std::to_string(Count) + " numbers");
    for (std::size_t at = 0; at < Count; ++at) usual[at] = items[at].number(largest);
    return usual;
}

}  // namespace lunge::inline io
