#pragma once

#include <map>

#include "lunge/sim/rules.hpp"

namespace lunge {

/// Turns the ids of a game's attacks, items and statuses back into text, as for `Event::about`.
class GameNames {
public:
    explicit GameNames(const Rules& rules);

    /// As the game first writes it. An id that the rules do not name, such as a host's own item, is "#" and its number.
    [[nodiscard]] std::string text_of(NameId name) const;

private:
    std::map<std::uint32_t, std::string> texts_;
};

}  // namespace lunge
