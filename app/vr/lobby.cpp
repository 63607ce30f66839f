#include "vr/lobby.hpp"

#include "host/bakery.hpp"
#include "host/failure.hpp"
#include "host/styles.hpp"

namespace lunge::app {
namespace {

constexpr const char* lobby_scene = R"(
version = 1
cylinder = [
    { at = [0, -0.2, 0], radius = 3.2, height = 0.2, sides = 24, color = "#6f6675", top_color = "#a59aa0" },
    { at = [-5.6, -0.2, -3.2], radius = 0.2, height = 1.1, sides = 6, taper = 0.7, color = "#8d8390" },
    { at = [5.6, -0.2, -3.2], radius = 0.2, height = 1.1, sides = 6, taper = 0.7, color = "#8d8390" },
    { at = [0, -0.2, 6.4], radius = 0.2, height = 1.1, sides = 6, taper = 0.7, color = "#8d8390" },
]
lamp = [
    { at = [-5.6, 1.15, -3.2], color = "#ffc98a", range = 5 },
    { at = [5.6, 1.15, -3.2], color = "#ffc98a", range = 5 },
    { at = [0, 1.15, 6.4], color = "#ffc98a", range = 5 },
]
island = [
    { at = [0, -0.2, 0], radius = 9, depth = 12, sides = 13, color = "#94776f", top_color = "#66a86e" },
    { at = [-31, 4, -30], radius = 6, depth = 9, yaw = 20, color = "#8a6f78", top_color = "#66a86e" },
    { at = [44, 9, -46], radius = 9, depth = 13, yaw = 50, color = "#94776f", top_color = "#66a86e" },
    { at = [-48, -3, 17], radius = 8, depth = 11, color = "#8a6f78", top_color = "#66a86e" },
    { at = [27, 2, 36], radius = 5, depth = 8, color = "#94776f", top_color = "#66a86e" },
]

[game]
style = "dusk"

[kinds.visitor]
vr = {}

[player]
kind = "visitor"
at = [0, 0, 0]
)";

Game lobby_game() {
    Scene scene = value_or_fail(parse_scene(lobby_scene));
    fail_on(give_style(scene));
    Bakery bakery;
    return Game::build(std::move(scene), bakery);
}

}  // namespace

Lobby::Lobby() : game(lobby_game()) {}

}  // namespace lunge::app
