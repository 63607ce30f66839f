#pragma once

#include <array>
#include <span>

#include "lunge/core/symbol.hpp"

namespace lunge {

/// A small map from names to numbers, for `Kept` data. A save then knows each by its name, whatever an edit reorders.
template <class Value, std::uint32_t capacity>
struct NamedValues {
    struct Entry {
        NameId name{};
        Value value{};
    };

    std::uint32_t count = 0;
    std::array<Entry, capacity> entries{};

    [[nodiscard]] bool is_valid() const { return count <= capacity; }
    [[nodiscard]] std::span<const Entry> all() const { return {entries.data(), count}; }

    [[nodiscard]] Value get(NameId name, Value otherwise = {}) const {
        for (const Entry& entry : all()) {
            if (entry.name == name) return entry.value;
        }
        return otherwise;
    }

    /// Returns false if the name is new and there is no room for it.
    bool set(NameId name, Value value) {
        std::uint32_t place = 0;
        while (place < count && entries[place].name != name) ++place;
        if (place == capacity) return false;
        if (place == count) ++count;
        entries[place] = {name, value};
        return true;
    }

    /// Calls `keep` with each entry, which it may change, and drops those for which it returns false.
    template <class Keep>
    void update(Keep keep) {
        std::uint32_t kept = 0;
        for (std::uint32_t place = 0; place < count; ++place) {
            Entry entry = entries[place];
            entries[place] = {};
            if (keep(entry)) entries[kept++] = entry;
        }
        count = kept;
    }
};

}  // namespace lunge
