// A long game with every module: a scene's gunners bake their navigation, and hunt. With a second argument, it is
// waves of every built-in enemy at a gate instead.

#include "portable/long_game.hpp"
#include "support/skirmish.hpp"

int main(int argc, char** argv) {
    using namespace lunge::test;
    return play_long_game(Play(argc > 2 ? siege_of_the_gate() : skirmish()).world, argc, argv);
}
