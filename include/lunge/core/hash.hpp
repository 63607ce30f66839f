#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace lunge {

/// Spreads every bit of `value` over the whole result. No two values give the same one.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

/// A hash for telling states apart, not for secrets. Pass one result as the next `seed` to hash several blocks.
std::uint64_t hash_bytes(std::span<const std::byte> bytes, std::uint64_t seed = 0);

}  // namespace lunge
