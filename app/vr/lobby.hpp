#pragma once

#include "view/painter.hpp"

namespace lunge::app {

/// The quiet place that a headset shows outside a game. Its floor is the room's.
struct Lobby {
    Lobby();

    Game game;
    Stage stage{game};
    Painter painter;
};

}  // namespace lunge::app
