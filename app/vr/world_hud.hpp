#pragma once

#include "input/bindings.hpp"
#include "view/stage.hpp"
#include "vr/cards.hpp"

namespace lunge::app {

/// What belongs to places and to enemies: signs, goals, bars and damage numbers. Each is turned to `viewer`, and is of
/// a size to be read from there.
void add_world_labels(Cards& cards, const Stage& stage, const Actor& player, Vec3 viewer,
                      std::span<const ControlHint> controls);

/// Words that are put in front of the player as they appear, and then stand still in the room, whatever the head does.
class Board {
public:
    /// `pitch` is in degrees above the eyes.
    Board(float pitch, TextStyle style) : pitch_(pitch), style_(style) {}

    struct Message {
        std::string words{};  ///< With none, nothing is shown.
        Ink ink{};
        float opacity = 1;
        bool is_new = false;  ///< Even if its words are the last one's.
    };

    /// Once a frame.
    void add(Cards& cards, const Collision& walls, const Wearer& wearer, const Message& message, float seconds);
    /// The same for a card that the caller has drawn, if there is one. Other words make it a new one.
    void add_card(Cards& cards, const std::optional<Rect>& card, const Collision& walls, const Wearer& wearer,
                  const Message& message, float seconds);

private:
    float pitch_;
    TextStyle style_;
    std::string words_;
    Vec3 eye_;  ///< With `yaw_`, in the room: the head as the words appeared.
    float yaw_ = 0;
    float away_ = 0;
};

}  // namespace lunge::app
