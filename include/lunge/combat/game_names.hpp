#pragma once

#include <map>
#include <set>

#include "lunge/sim/rules.hpp"

namespace lunge {

/// Turns the ids of a game's attacks, items and statuses back into text, as for `Event::about`.
class GameNames {
public:
    explicit GameNames(const Rules& rules);

    /// As the game first writes it. An id that the rules do not name, such as a host's own item, is "#" and its number.
    [[nodiscard]] std::string text_of(NameId name) const;

    /// Each item once, in the order in which they were first named.
    [[nodiscard]] std::span<const Symbol> items() const { return items_; }

    /// For names that the rules of combat do not hold. `all_names` adds those of game logic.
    void add(const Symbol& name);
    void add_item(const Symbol& item);
    void add_items(std::span<const Keyed<int>> items);

private:
    std::vector<Symbol> items_;
    std::set<std::uint32_t> item_ids_;
    std::map<std::uint32_t, std::string> texts_;
};

}  // namespace lunge
