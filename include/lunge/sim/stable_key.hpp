#pragma once

#include "lunge/core/bytes.hpp"
#include "lunge/sim/rules.hpp"

namespace lunge {

inline void write_key(ByteWriter& out, const StableKey& key) {
    out.record([&] {
        out.text(key.name);
        out.text(key.editor_id);
        out.put(key.detail);
    });
}

inline StableKey read_key(ByteReader& outer) {
    ByteReader in = outer.record();
    return {in.text(), in.text(), in.next<std::uint64_t>()};
}

template <class Number>
void write_keyed(ByteWriter& out, const std::vector<Keyed<Number>>& entries) {
    out.list(entries, [&out](const Keyed<Number>& entry) {
        out.text(entry.key.text());
        out.put(entry.value);
    });
}

template <class Number>
void read_keyed(ByteReader& in, std::vector<Keyed<Number>>& entries) {
    in.list(any_count, [&entries](ByteReader& item) { entries.push_back({Symbol(item.text()), item.next<Number>()}); });
}

/// The key, with these settings added to its detail.
template <class... Settings>
StableKey detailed(StableKey key, const Settings&... settings) {
    ((key.detail = hash_bytes(bytes_of(settings), key.detail)), ...);
    return key;
}

Identity identity_of(const CastMember& member, const Rules& rules);
Identity identity_of(const Zone& zone);
/// For a place in `Level::platforms`.
Identity platform_identity(std::size_t place, const Rules& rules);

/// A place, rounded so that an editor's rounding does not change it.
std::array<std::int64_t, 3> cell_of(Vec3 where);

}  // namespace lunge
