#include <gtest/gtest.h>

#include "support/play.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

SUITE_AT_EACH_RATE(Walls);

const std::string tower = box({-9, 0, -9}, {9, 60, -0.4F});

std::string wall_runner(Vec3 at) {
    return hero("scout", at) + "wall = {}\n";
}

TEST_P(Walls, PushingIntoOneSlidesDownItAndLettingGoFalls) {
    Play play(rate + ground + tower + wall_runner({0, 50, 0}));
    play.run(0.5);
    play.intent.move = {0, 1};
    ASSERT_TRUE(play.run_until("wall_slide", 0.2));
    const float top = play.at().y;
    play.run(1);
    EXPECT_NEAR(top - play.at().y, 2, 1e-3);
    play.intent.move = {};
    play.step();
    EXPECT_EQ(play.state(), "air");
}

TEST_P(Walls, MashingGivesExactlyOneJumpWhichIgnoresTheStick) {
    Play play(rate + ground + tower + wall_runner({0, 50, 0}));
    play.intent.move = {0, 1};
    play.run(0.5);
    play.intent.pressed.set(Button::jump);
    play.run(0.2, [&] { play.intent.pressed.set(Button::jump); });
    EXPECT_LT(distance(play.velocity(), {0, 11 - 20 * 0.2F, 6}), 1e-3);
    play.run(0.5, [&] { play.intent.pressed.set(Button::jump); });
    EXPECT_EQ(play.happened(events::jumped).size(), 1U);
}

TEST_P(Walls, AJumpWorksOnlyJustAfterLeavingOne) {
    for (const double late : {0.05, 0.2}) {
        Play play(rate + ground + tower + wall_runner({0, 50, 0}));
        play.intent.move = {0, 1};
        play.run(0.5);
        play.intent.move = {0, -1};
        play.run(late);
        play.tap(Button::jump);
        EXPECT_EQ(play.happened(events::jumped).size(), late < 0.1 ? 1U : 0U);
    }
}

TEST_P(Walls, OnTheGroundAJumpIsAGroundJump) {
    Play play(rate + ground + tower + wall_runner({}));
    play.tap(Button::grab);
    EXPECT_EQ(play.state(), "wall_grab");
    play.intent.held.set(Button::grab);
    play.intent.held.set(Button::jump);
    play.run(0.1);
    EXPECT_EQ(play.velocity().z, 0);
    EXPECT_NEAR(highest_in(play, 1), 1.2, 0.01);
}

TEST_P(Walls, OneAtAnyAngleIsClimbedToItsTopAndNoFarther) {
    for (const char* shape : {"taper = 1\nyaw = 20\n", "taper = 0.4\nyaw = 45\n"}) {
        Play play(rate + ground + "[[cylinder]]\nat = [0, 0, -5]\nradius = 5\nheight = 8\nsides = 4\n" + shape +
                  wall_runner({0, 0, 1}));
        play.intent.move = {0, 1};
        play.intent.held.set(Button::grab);
        ASSERT_TRUE(play.run_until("wall_climb")) << shape;
        const float start = play.at().y;
        play.run(1, [&] { ASSERT_EQ(play.state(), "wall_climb") << shape; });
        EXPECT_NEAR(play.at().y - start, 3, 0.01);
        play.run(3);
        const Vec3 top = play.at();
        play.run(1, [&] { ASSERT_EQ(play.state(), "wall_grab") << shape; });
        EXPECT_LT(distance(play.at(), top), 1e-3);
        EXPECT_NEAR(top.y, 7, 0.15);
    }
}

TEST_P(Walls, AClimbEndsHangingFromTheLedge) {
    const std::string core = box({-9, 0, -9}, {9, 7, -4.3F});
    // Upright, leaning back by 29 degrees, and under a deep bevel.
    for (const std::string& wall :
         {box({-9, 0, -9}, {9, 7, -0.4F}), core + "[[ramp]]\nmin = [-9, 0, -4.3]\nmax = [9, 7, -0.4]\n",
          box({-9, 0, -9}, {9, 6.36F, -0.4F}) + box({-9, 0, -9}, {9, 7, -0.9F}) +
              "[[ramp]]\nmin = [-9, 6.36, -0.9]\nmax = [9, 7, -0.4]\n"}) {
        Play play(rate + ground + wall + wall_runner({}) + "ledge = {}\n");
        play.intent.move = {0, 1};
        play.intent.held.set(Button::grab);
        EXPECT_TRUE(play.run_until("ledge_hold")) << wall;
        play.run(0.4);
        EXPECT_NEAR(play.at().y, 7, 1e-3) << wall;
    }
}

TEST_P(Walls, OneThatMovesCarriesAClingerAndAddsToItsJump) {
    Play play(rate + tower + "travel = [300, 0, 300]\nspeed = 4\n" + wall_runner({0, 20, 0}));
    play.intent.held.set(Button::grab);
    play.run(0.5);
    const Vec3 offset = play.at() - play.world.colliders()[0].position;
    play.run(3, [&] { ASSERT_LT(distance(play.at() - play.world.colliders()[0].position, offset), 0.002); });
    play.tap(Button::jump);
    EXPECT_LT(distance(flat(play.velocity()), Vec3{1, 0, 1} * std::sqrt(8.0F) + Vec3{0, 0, 6}), 0.01);
}

}  // namespace
}  // namespace lunge::test
