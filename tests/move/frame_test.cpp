// Moves that are made from things that move.

#include "lunge/combat/projectiles.hpp"
#include "support/rates.hpp"
#include "support/side_on.hpp"

namespace lunge::test {
namespace {

SUITE_AT_EACH_RATE(Frames);

TEST_P(Frames, AMarkerLandsOnTheSameSpotOfADeckAtAnySpeed) {
    std::vector<Vec3> spots;
    for (const std::string speed : {"0.001", "7.3"}) {
        Play play(rate + box({-9, -1, -19}, {9, 0, 3}) + "travel = [90, 20, 30]\nspeed = " + speed + "\n" +
                  hero("shinobi"));
        play.run(0.3);
        play.intent.pitch = -5;
        play.tap(Button::teleport);
        play.run(1.5);
        ASSERT_EQ(play.happened(events::teleported).size(), 1U);
        spots.push_back(play.at() - play.world.colliders()[0].position);
    }
    EXPECT_LT(distance(spots[0], spots[1]), 0.6);
}

TEST_P(Frames, WhatIsThrownDuringAJumpKeepsTheSpeedOfTheDeckThatItLeft) {
    for (const float speed : {0.0F, 17.3F}) {
        Play play(rate + box({-9, -1, -19}, {9, 0, 3}) +
                  "travel = [900, 0, 0]\nspeed = " + std::to_string(speed + 0.001F) + "\n" + hero("shinobi"));
        play.run(0.3);
        play.intent.held.set(Button::jump, true);
        play.tap(Button::jump);
        play.run(0.15);
        ASSERT_EQ(play.state(), "air");
        play.intent.pitch = -15;
        play.tap(Button::fire);
        play.tap(Button::teleport);
        ASSERT_EQ(play.world.rows<Projectiles>().size(), 1U);
        EXPECT_NEAR(play.world.rows<Projectiles>()[0].velocity.x, speed, 0.01);
        play.run(1.5);
        ASSERT_EQ(play.happened(events::teleported).size(), 1U);
        EXPECT_NEAR(play.at().x, play.world.colliders()[0].position.x, 0.7);
    }
}

TEST_P(Frames, ALadderThatMovesCarriesItsClimber) {
    Play play(rate + strip + slab({-0.4F, 0}, {0.4F, 9}, "zone") + "type = 'ladder'\ntravel = [24, 7]\nspeed = 6.25\n" +
              climber());
    play.intent.move = {0, 1};
    play.run(0.5);
    play.intent.move = {};
    const auto rung = [&play] { return play.at() - play.world.rules().level().zones[0].center_at(play.world.time()); };
    const Vec3 held = rung();
    play.run(6);
    EXPECT_EQ(play.state(), "ladder");
    EXPECT_NEAR(rung().x, 0, 0.01);
    EXPECT_NEAR(rung().y, held.y, 0.01);
}

TEST_P(Frames, PushingAgainstAWallThatComesOnIsOneSteadyState) {
    for (const std::string speed : {"0.3", "2.5"}) {
        Play play(rate + ground + box({-3, 0, -2}, {3, 3, -1}) + "travel = [0, 0, 15]\nspeed = " + speed + "\n" +
                  scout);
        play.intent.move = {0, 1};
        play.run(1);
        play.run(1, [&] { ASSERT_EQ(play.state(), "idle"); });
    }
}

}  // namespace
}  // namespace lunge::test
