#pragma once

#include "shell/flow.hpp"

namespace lunge::app {

/// Whether a game has any variable, item or trigger.
bool has_logic(const Game& game);

/// The variables and an actor's items, to change, and each trigger with what it is waiting for.
class LogicPanel {
public:
    /// Inside a panel. A change is an input of the game, so it is recorded, and can be rewound.
    void show(Flow& flow, ActorId picked);

private:
    [[nodiscard]] bool matches(std::string_view name) const;
    std::optional<Effect> show_variables(const World& world, bool is_locked);
    std::optional<Effect> show_items(const Session& session, const Actor& actor, bool is_locked);
    void show_triggers(const Session& session, const Actor* actor);

    std::array<char, 64> filter_{};
    std::string wanted_;  ///< The filter, in small letters.
    std::size_t page_of_variables_ = 0;
    std::size_t page_of_items_ = 0;
    std::size_t page_of_triggers_ = 0;
    bool hides_fired_ = false;
    bool nearest_first_ = false;
};

}  // namespace lunge::app
