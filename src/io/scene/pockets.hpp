#pragma once

#include "lunge/combat/items.hpp"

namespace lunge::inline io {

/// Returns false if the key is new and there are already `most`.
template <class Value>
bool set_entry(std::vector<Keyed<Value>>& entries, const Keyed<Value>& entry, std::size_t most) {
    const auto known = std::ranges::find(entries, entry.key.id(), [](const Keyed<Value>& one) { return one.key.id(); });
    if (known != entries.end()) {
        known->value = entry.value;
    } else if (entries.size() < most) {
        entries.push_back(entry);
    } else {
        return false;
    }
    return true;
}

/// Makes a kind start with so many of an item; or with no count, lists the item if the kind does not. Returns false if
/// it has no room, or if its `items` is a game's own part.
inline bool put_in_pockets(const Symbol& item, std::optional<int> count, Kind& kind) {
    if (kind.parts.find(Items::name) == nullptr) kind.parts.set(Items{});
    Items* items = kind.parts.find<Items>();
    bool fits = items != nullptr && ((!count && find_entry(items->start, item) != nullptr) ||
                                     set_entry(items->start, {item, count.value_or(0)}, Items::most));
    for (Kind& variant : kind.variants) fits = put_in_pockets(item, count, variant) && fits;
    return fits;
}

}  // namespace lunge::inline io
