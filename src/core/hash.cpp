#include "lunge/core/hash.hpp"

#include <bit>
#include <cstring>

namespace lunge {

static_assert(std::endian::native == std::endian::little, "hashes and snapshots read memory as little-endian");

// Saves and recordings are checksummed with this, so it can never change.
std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t seed) {
    std::uint64_t hash = scramble(seed + bytes.size() + 1);
    std::uint64_t word = 0;
    for (; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        hash = scramble(hash ^ word) + 1;
    }
    word = 0;
    if (!bytes.empty()) std::memcpy(&word, bytes.data(), bytes.size());
    return scramble(hash ^ word);
}

}  // namespace lunge
