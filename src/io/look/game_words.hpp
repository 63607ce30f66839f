#pragma once

#include <set>

#include "lunge/sim/rules.hpp"

namespace lunge::figures {

/// The names that a game's own data gives, for a figure's conditions to be checked against. All are in small letters.
struct GameWords {
    explicit GameWords(std::span<const Kind> kinds);

    std::set<std::string> attacks;  ///< With their clips.
    std::set<std::string> weapons;
    std::optional<std::set<std::string>> statuses;  ///< Only a whole scene can tell.
};

/// The names and clips of the attacks that these parts list.
std::set<std::string> attack_labels(const Parts& parts);

}  // namespace lunge::figures
