#pragma once

#include "replay/container.hpp"

// Saves and recordings without their compression and checksums, so that a change to them reaches the readers.

namespace lunge::test {

inline constexpr std::array<std::string_view, 7> block_names{"note",  "rules", "state",   "ticks",
                                                             "other", "keys",  "keyframe"};

struct PlainBlock {
    std::string_view name;
    std::vector<std::byte> content;
    std::uint32_t version = 1;
};

inline std::vector<PlainBlock> blocks_of(FileType type, ByteSpan file) {
    std::vector<PlainBlock> blocks;
    const Result<SealedFile> sealed = unseal(type, file);
    for (const SealedBlock& block : sealed->blocks)
        blocks.push_back({*std::ranges::find(block_names, block.name), *block.content(), block.version});
    return blocks;
}

inline std::vector<std::byte> sealed(FileType type, const std::vector<PlainBlock>& blocks) {
    ContainerWriter container(type);
    for (const PlainBlock& block : blocks) static_cast<void>(container.add({block.name, block.version}, block.content));
    static_cast<void>(container.end());
    return container.take();
}

/// Each block as a byte for its name, one for its version, its size, and its content.
inline std::vector<std::byte> flattened(const std::vector<PlainBlock>& blocks) {
    ByteWriter out;
    for (const PlainBlock& block : blocks) {
        out.put(static_cast<std::uint8_t>(std::ranges::find(block_names, block.name) - block_names.begin()));
        out.put(static_cast<std::uint8_t>(block.version));
        out.block(block.content);
    }
    return out.take();
}

inline std::vector<PlainBlock> unflattened(ByteSpan bytes) {
    std::vector<PlainBlock> blocks;
    std::string fault;
    for (ByteReader in(bytes, fault); !in.done();) {
        const std::string_view name = block_names[in.next<std::uint8_t>() % block_names.size()];
        const auto version = in.next<std::uint8_t>();
        const ByteSpan content = in.block();
        if (!in.failed()) blocks.push_back({name, {content.begin(), content.end()}, version});
    }
    return blocks;
}

}  // namespace lunge::test
