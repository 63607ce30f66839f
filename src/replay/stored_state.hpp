#pragma once

#include "lunge/core/bytes.hpp"
#include "sim/state.hpp"

// A world's state in a form that outlives its layout in memory: kinds, parts, states, systems and buttons go by name.

namespace lunge::inline replay {

/// A kind's stable id: its name, its variant's, what it was made for, and which of those alike in all three it is.
struct KindKey {
    std::string name;
    std::string variant;
    std::string made_for;
    std::uint32_t ordinal = 0;

    void write(ByteWriter& out) const;
    static KindKey read(ByteReader& in);

    friend auto operator<=>(const KindKey&, const KindKey&) = default;  // NOLINT(modernize-use-nullptr)
};

/// By `KindId`.
std::vector<KindKey> keys_of(std::span<const Kind> kinds);

std::vector<std::byte> write_state(const World& world);

/// A `Kept`, an `Active`, or a system's rows.
struct StoredData {
    std::string_view name;
    std::uint32_t version = 1;
    ByteSpan bytes{};
    std::uint32_t row_size = 0;

    [[nodiscard]] std::size_t rows() const { return row_size > 0 ? bytes.size() / row_size : 0; }
    [[nodiscard]] ByteSpan row(std::size_t place) const { return bytes.subspan(place * row_size, row_size); }
};

struct StoredActor {
    Actor actor;  ///< With no kind, memory or states yet.
    KindKey kind;
    std::vector<StoredData> kept{};
    std::vector<StoredData> states{};
};

/// What `write_state` wrote, in any release, with sound numbers. Its lists are in the order of the rules that it was
/// written under, and it refers to the bytes that it was read from.
struct StoredState {
    std::string id;
    std::vector<std::string> buttons;
    Header header;
    std::vector<Collider> colliders;
    std::size_t slots = 0;
    std::vector<StoredActor> actors;  ///< In the order of their generations.
    std::vector<StoredData> systems;
    ByteSpan taken;
    std::vector<ActorId> cast;
    std::vector<HeldPost> posts;
    std::vector<ActiveModifier> modifiers;
};

Result<StoredState> parse_state(ByteSpan bytes, std::uint32_t version);

}  // namespace lunge::inline replay
