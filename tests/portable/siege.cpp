// A long game with every module: a scene's gunners bake their navigation, and hunt.

#include "portable/long_game.hpp"
#include "support/skirmish.hpp"

int main(int argc, char** argv) {
    return lunge::test::play_long_game(lunge::test::Play(lunge::test::skirmish()).world, argc, argv);
}
