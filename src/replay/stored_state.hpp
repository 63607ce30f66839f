#pragma once

#include "core/bytes.hpp"
#include "lunge/sim/world.hpp"

// A world's state in a form that outlives its layout in memory: kinds, parts, states, systems and buttons go by name.

namespace lunge {

std::vector<std::byte> write_state(const World& world);

/// Returns warnings of what had to be left out. A refusal leaves the world as it was.
Result<std::vector<Error>> read_state(ByteSpan bytes, World& world);

/// A kind's stable id: its name, its variant's, what it was made for, and which of those alike in all three it is.
struct KindKey {
    std::string name;
    std::string variant;
    std::string made_for;
    std::uint32_t ordinal = 0;

    friend auto operator<=>(const KindKey&, const KindKey&) = default;  // NOLINT(modernize-use-nullptr)
};

/// By `KindId`.
std::vector<KindKey> keys_of(std::span<const Kind> kinds);

}  // namespace lunge
