#pragma once

#include "view/stage.hpp"
#include "vr/cards.hpp"
#include "vr/wearer.hpp"

namespace lunge::app {

/// A mark over each wary guard, which shows through walls, and ripples toward each that is watching. Those stand under
/// the guard while it is in view, and otherwise wait at the edge of the view on its side.
void add_guard_marks(Cards& cards, const Stage& stage, const Actor& player, const Wearer& wearer);

}  // namespace lunge::app
