#include <SDL.h>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    // Properties use one seed, unless the caller chooses another.
    SDL_setenv("RC_PARAMS", "seed=1 max_success=200", 0);
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
