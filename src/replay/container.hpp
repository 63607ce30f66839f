#pragma once

#include "core/bytes.hpp"
#include "lunge/core/result.hpp"

// The envelope of saves and recordings: a signature, then named, compressed and checksummed blocks, then one named
// "end". docs/formats.md has the layout.

namespace lunge {

enum class FileType { save, recording };

inline constexpr std::size_t most_file_megabytes = 2047;
inline constexpr std::size_t most_block_megabytes = 1024;

class Sealer {
public:
    explicit Sealer(FileType type);

    /// `name` has at most 8 letters.
    [[nodiscard]] std::optional<Error> add(std::string_view name, ByteSpan content);
    [[nodiscard]] std::optional<Error> end() { return add("end", {}); }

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
    std::size_t offset = 0;
    std::uint32_t size = 0;  ///< Of its content.
    ByteSpan packed;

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

}  // namespace lunge
