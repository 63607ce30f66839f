#include "replay/container.hpp"

#include <zstd.h>

#include "lunge/core/hash.hpp"
#include "lunge/core/text.hpp"
#include "lunge/replay/recorder.hpp"
#include "lunge/replay/save.hpp"

namespace lunge::inline replay {
namespace {

using Word = std::array<char, 8>;

struct Signature {
    Word magic{};
    std::uint32_t version = 0;
    std::uint32_t check = 0;
};

// It has a checksum of its own, so that a damaged size is not taken for a file that was cut short.
struct BlockHead {
    Word name{};
    std::uint64_t packed_check = 0;
    std::uint32_t version = 1;
    std::uint32_t size = 0;
    std::uint32_t packed_size = 0;
    std::uint32_t check = 0;
};

static_assert(Plain<Signature> && Plain<BlockHead>);

struct Format {
    std::string_view magic;
    std::string_view noun;
    std::uint32_t version = 0;
};

// By `FileType`.
constexpr std::array<Format, 2> formats{
    {{"LUNGESAV", "save", save_version}, {"LUNGEREC", "recording", recording_version}}};

Word word_of(std::string_view text) {
    Word word{};
    text.copy(word.data(), word.size());
    return word;
}

// Of all but its last member. `chain` covers the blocks before, so none can be dropped, moved or swapped.
template <class Head>
std::uint32_t check_of(const Head& head, std::uint64_t chain) {
    return static_cast<std::uint32_t>(hash_bytes(bytes_of(head).first(sizeof head - sizeof head.check), chain));
}

template <class Head>
Head head_at(ByteSpan bytes) {
    Head head;
    overlay(bytes, std::as_writable_bytes(std::span(&head, 1)));
    return head;
}

// A file system may give a file its size before its bytes.
bool ends_in_zeros(ByteSpan bytes, std::size_t from) {
    return from < bytes.size() &&
           std::ranges::all_of(bytes.subspan(from), [](std::byte b) { return b == std::byte{}; });
}

Error error_at(std::size_t offset, std::string cause) {
    return {std::move(cause), "byte " + std::to_string(offset)};
}

std::optional<Error> refusal_of(const Format& format, ByteSpan bytes) {
    const auto signature = head_at<Signature>(bytes);
    const std::string noun(format.noun);
    if (bytes.empty()) return Error{"it is empty, so it is not a " + noun};
    if (signature.magic != word_of(format.magic)) {
        for (const Format& other : formats) {
            if (signature.magic == word_of(other.magic))
                return Error{"it is a " + std::string(other.noun) + ", not a " + noun};
        }
        return Error{"it is not a Lunge " + noun + ", or its start is damaged"};
    }
    if (bytes.size() < sizeof signature || signature.check != check_of(signature, 0)) {
        return error_at(0, "it is damaged: its signature does not match its checksum");
    }
    if (signature.version <= format.version) return std::nullopt;
    return Error{"it is a " + noun + " of version " + std::to_string(signature.version) +
                 ", from a newer Lunge; this one reads up to version " + std::to_string(format.version)};
}

}  // namespace

ContainerWriter::ContainerWriter(FileType type) {
    const Format& format = formats[static_cast<std::size_t>(type)];
    Signature signature{word_of(format.magic), format.version};
    signature.check = check_of(signature, 0);
    out_.put(signature);
    chain_ = signature.check;
    total_ = sizeof signature;
}

std::optional<Error> ContainerWriter::add(BlockType type, ByteSpan content) {
    if (content.size() > most_block_megabytes << 20U) {
        return Error{"a block is larger than the limit of " + std::to_string(most_block_megabytes) + " MB"};
    }
    std::vector<std::byte> packed(ZSTD_compressBound(content.size()));
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), content.data(), content.size(), ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(size) != 0) return Error{std::string("it cannot be compressed: ") + ZSTD_getErrorName(size)};
    packed.resize(size);
    total_ += sizeof(BlockHead) + size;
    if (total_ > most_file_megabytes << 20U) {
        return Error{"it has reached the limit of " + std::to_string(most_file_megabytes) + " MB"};
    }

    BlockHead head{.name = word_of(type.name),
                   .packed_check = hash_bytes(packed, chain_),
                   .version = type.version,
                   .size = static_cast<std::uint32_t>(content.size()),
                   .packed_size = static_cast<std::uint32_t>(size)};
    head.check = check_of(head, chain_);
    chain_ = head.packed_check;
    out_.put(head);
    out_.raw(packed);
    return std::nullopt;
}

std::vector<std::byte> ContainerWriter::take() {
    return std::exchange(out_, {}).take();
}

Error SealedBlock::error(std::string cause) const {
    return {std::move(cause), "block " + in_quotes(name) + " at byte " + std::to_string(offset)};
}

Result<std::vector<std::byte>> SealedBlock::content() const {
    if (ZSTD_getFrameContentSize(packed.data(), packed.size()) == size) {
        std::vector<std::byte> bytes(size);
        if (ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) == size) return bytes;
    }
    return error("it cannot be decompressed");
}

Result<SealedFile> unseal(FileType type, ByteSpan bytes) {
    if (std::optional<Error> error = refusal_of(formats[static_cast<std::size_t>(type)], bytes)) return *error;
    SealedFile file{.blocks = {}, .cut_short = true};
    std::uint64_t chain = head_at<Signature>(bytes).check;
    for (std::size_t offset = sizeof(Signature); bytes.size() - offset >= sizeof(BlockHead);) {
        const ByteSpan rest = bytes.subspan(offset);
        const auto head = head_at<BlockHead>(rest);
        if (head.check != check_of(head, chain)) {
            if (ends_in_zeros(rest, sizeof head - 1)) break;
            return error_at(offset, "it is damaged: the head of a block does not match its checksum");
        }
        if (head.packed_size > rest.size() - sizeof head) break;
        std::string name(head.name.begin(), std::ranges::find(head.name, '\0'));
        const SealedBlock block{std::move(name), head.version, offset, head.size,
                                rest.subspan(sizeof head, head.packed_size)};
        const std::size_t end = sizeof head + head.packed_size;
        if (head.packed_check != hash_bytes(block.packed, chain)) {
            if (end < rest.size() && ends_in_zeros(rest, end - 1)) break;
            return block.error("it is damaged: its bytes do not match their checksum");
        }
        const auto is_older = [&block](BlockType known) { return block.is(known) && known.version < block.version; };
        if (std::ranges::any_of(blocks::all, is_older)) return block.error("it is from a newer Lunge");
        if (head.size > most_block_megabytes << 20U) {
            return block.error("it is larger than the limit of " + std::to_string(most_block_megabytes) + " MB");
        }
        chain = head.packed_check;
        offset += end;
        if (block.name == "end") {
            // A recording that was cut within its last zeros, and padded with more, is whole.
            const bool padded = type == FileType::recording && ends_in_zeros(bytes, offset);
            if (offset != bytes.size() && !padded)
                return error_at(offset, "it is damaged: there are bytes after its end");
            file.cut_short = false;
            break;
        }
        file.blocks.push_back(block);
    }
    return file;
}

}  // namespace lunge::inline replay
