#pragma once

#include <array>

#include "lunge/core/bytes.hpp"
#include "lunge/core/result.hpp"

// The envelope of saves and recordings: a signature, then named, compressed and checksummed blocks, then one named
// "end". docs/formats.md has the layout.

namespace lunge::inline replay {

enum class FileType { save, recording };

inline constexpr std::size_t most_file_megabytes = 2047;
inline constexpr std::size_t most_block_megabytes = 1024;

/// A block's name, of at most 8 letters, and the version of its content.
struct BlockType {
    std::string_view name;
    std::uint32_t version = 1;
};

/// As this release writes them. It reads every older version of each.
namespace blocks {

inline constexpr BlockType note{"note", 1};
inline constexpr BlockType rules{"rules", 2};
inline constexpr BlockType keys{"keys", 1};
inline constexpr BlockType state{"state", 2};
inline constexpr BlockType keyframe{"keyframe", state.version};
inline constexpr BlockType ticks{"ticks", 1};
inline constexpr std::array<BlockType, 6> all{note, rules, keys, state, keyframe, ticks};

}  // namespace blocks

class ContainerWriter {
public:
    explicit ContainerWriter(FileType type);

    [[nodiscard]] std::optional<Error> add(BlockType type, ByteSpan content);
    [[nodiscard]] std::optional<Error> end() { return add({"end"}, {}); }

    /// All that has been sealed since the last call.
    std::vector<std::byte> take();

private:
    ByteWriter out_;
    std::uint64_t chain_ = 0;
    std::size_t total_ = 0;
};

/// A block whose checksum is right. It refers to the file's bytes.
struct SealedBlock {
    std::string name;
    std::uint32_t version = 1;
    std::size_t offset = 0;
    std::uint32_t size = 0;  ///< Of its content.
    ByteSpan packed;

    [[nodiscard]] bool is(BlockType type) const { return name == type.name; }
    [[nodiscard]] Result<std::vector<std::byte>> content() const;

    /// An error that says where in the file this block is.
    [[nodiscard]] Error error(std::string cause) const;
};

struct SealedFile {
    std::vector<SealedBlock> blocks;  ///< All that are whole, but for the end.
    bool cut_short = false;
};

/// Refuses a file that is damaged anywhere, but not one that merely stops too soon.
Result<SealedFile> unseal(FileType type, ByteSpan bytes);

}  // namespace lunge::inline replay
