#pragma once

#include "hud/gauges.hpp"
#include "input/bindings.hpp"
#include "view/stage.hpp"
#include "vr/cards.hpp"

namespace lunge::app {

/// The panels that the hands carry.
class WristHud {
public:
    /// Of the sheet, from its left edge.
    static constexpr float column_width = side_panel_width + 2 * Cards::gap;

    /// The player's own bars and counts over the back of a wrist, the controls over a palm that is looked at, and a
    /// fight's meters over the main hand.
    void add(Cards& cards, const Stage& stage, const Actor& player, const Wearer& wearer,
             std::span<const ControlHint> controls, float seconds);

private:
    PerHand<float> looked_at_;  ///< Seconds that each palm has been, up to a limit.
};

}  // namespace lunge::app
