// Enemies where a wrong step is the end, and where their mesh is no guide.

#include "support/rates.hpp"
#include "support/side_on.hpp"

namespace lunge::test {
namespace {

std::string quarry(Vec3 at) {
    return hero("scout", at) + "health = { max = 100000 }\n";
}

SUITE_AT_EACH_RATE(Footing);

TEST_P(Footing, AnEnemyStaysAboardAPlatformAndGoesOnWithItsLife) {
    for (const float below : {0.63F, 80.0F}) {
        for (const std::string life : {"", "sight = false\n", "sight = false\nbrain = { idle = 'patrol' }\n"}) {
            Play play(rate + box({-30, -below - 1, -30}, {30, -below, 30}) + box({-4, -0.3F, -4}, {4, 0, 4}) +
                      (below < 1 ? "travel = [20, 0, 0]\nspeed = 2.3\n" : "spin = 25\n") + quarry({3, 0, 3}) +
                      actor("e", "ninja", {-1, 0, -2}) + life);
            float walked = 0;
            play.run(9, [&] {
                walked += length(play.get("e").motor.velocity) * tick;
                ASSERT_NEAR(play.at("e").y, 0, 0.01) << below << " m up, with " << life;
            });
            EXPECT_GT(walked, 7) << life;
            EXPECT_EQ(play.happened(events::damaged).size() >= 3, life.empty());
        }
    }
}

TEST_P(Footing, OnACrookedDeckItFindsItsWayRound) {
    const std::string motion = "travel = [0, 9, 30]\nspeed = 3\n";
    Play play(rate + box({-4, -0.3F, -4}, {-2, 0, 4}) + motion + box({-2, -0.3F, -4}, {2, 0, -2}) + motion +
              box({2, -0.3F, -4}, {4, 0, 4}) + motion + quarry({3, 0, 3}) + actor("e", "ninja", {-3, 0, 3}));
    play.run(9);
    EXPECT_FALSE(play.happened(events::damaged).empty());
    EXPECT_NEAR(play.at("e").y, play.at().y, 0.01);
}

TEST_P(Footing, AFastCrowdKeepsToACatwalkButAKnockStillThrowsOneOff) {
    std::string scene = rate + "fatal_height = -5\n" + box({-4, -1, 0}, {4, 0, 8}) +
                        box({-0.55F, -1, -6}, {0.55F, 0, 0}) + box({-0.55F, -1, -7.1F}, {6, 0, -6}) +
                        box({4.9F, -1, -13}, {6, 0, -7.1F}) + box({0, -1, -21}, {10, 0, -13}) + quarry({5, 0, -17});
    for (int index = 0; index < 6; ++index)
        scene += actor(std::to_string(index), "ninja", {static_cast<float>(index) - 2.5F, 0, 3}) +
                 "move = { speed = 12.3 }\n";
    Play play(scene);
    Play knocked(scene);
    play.run(9);
    for (int index = 0; index < 6; ++index) EXPECT_LT(play.at(std::to_string(index)).z, -13) << index;
    EXPECT_TRUE(std::ranges::all_of(play.world.actors(), [](const Actor& one) { return bool(one.alive); }));
    while (knocked.at("2").z > -2 && knocked.time() < 9) knocked.step();
    knocked.give({knocked.get("2").id, Damage{1, {}, {11, 0, 0}}});
    knocked.run(1.5);
    EXPECT_FALSE(knocked.get("2").alive);
}

TEST_P(Footing, NoLungeOrRushEndsInLava) {
    std::string moat;
    for (const float side : {-1.2F, 1.2F})
        moat += zone("hazard", {-1.8F, 0, side - 0.6F}, {1.8F, 0.1F, side + 0.6F}) +
                zone("hazard", {side - 0.6F, 0, -1.8F}, {side + 0.6F, 0.1F, 1.8F});
    Play play(rate + ground + moat + quarry({}) + actor("e", "ninja", {3, 0, -7}) +
              "melee = { lunge = 1.8, windup = 0.5 }\nbrain = { attack_range = 3.2 }\n");
    play.run(8);
    EXPECT_TRUE(play.get("e").alive);
    EXPECT_GE(play.happened(events::swung, "e").size(), 2U);
}

TEST_P(Footing, OneOnAPostOrAWallOrInAnAlleyComesOut) {
    // The alley is too tight for the mesh, and its way out leads away from the player.
    const std::string alley =
        box({-2, 0, -12}, {-0.365F, 3, -4}) + box({0.365F, 0, -12}, {2, 3, -4}) + box({-1, 0, -4.5F}, {1, 3, -4});
    for (const auto& [place, height] : {std::pair{box({-0.1F, 0, -6.1F}, {0.1F, 1.27F, -5.9F}), 1.27F},
                                        {box({-6, 0, -6.1F}, {6, 3.3F, -5.9F}) + "yaw = 31\n", 3.3F},
                                        {alley, 0.0F}}) {
        Play play(rate + ground + place + quarry({1, 0, 2}) + actor("e", "ninja", {0, height, -6}));
        play.run(10);
        EXPECT_FALSE(play.happened(events::damaged).empty()) << place;
    }
}

TEST_P(Footing, OneOnAPostDoesNotComeDownIntoLavaOrFromTooHigh) {
    for (const auto& [height, floor] : {std::pair{2.0F, zone("hazard", {-4, 0, -10}, {4, 0.1F, -2})}, {9.0F, ""}}) {
        Play play(rate + ground + floor + box({-0.1F, 0, -6.1F}, {0.1F, height, -5.9F}) + quarry({1, 0, 2}) +
                  actor("e", "ninja", {0, height, -6}));
        play.run(3);
        EXPECT_NEAR(play.at("e").y, height, 0.05);
    }
}

TEST_P(Footing, InTwoDimensionsOneOnAPlatformPatrolsIt) {
    Play play(rate + strip + slab({-3, 1.2F}, {3, 1.43F}) + "travel = [25, 0]\nspeed = 2\n" + climber({-30, 0}) +
              foe("charger", {0, 1.43F}));
    float walked = 0;
    play.run(10, [&] { walked += length(play.get("e").motor.velocity) * tick; });
    EXPECT_NEAR(play.at("e").y, 1.43, 0.01);
    EXPECT_GT(walked, 8);
}

TEST_P(Footing, OnAShipItGoesRoundAFireAndARailAndUpTheStairs) {
    const std::string sails = "travel = [90, 0, 0]\nspeed = 1.3\n";
    for (const std::string& middle : {zone("hazard", {-4, 0, -3}, {-1, 0.4F, -1}), box({-5, 0, -3}, {3, 1, -2.9F})}) {
        Play play(rate + box({-5, -0.4F, -8}, {5, 0, 8}) + sails + box({-5, 0, 3}, {5, 2.4F, 8}) + sails + middle +
                  sails + "[[stairs]]\nmin = [3, 0, -1]\nmax = [5, 2.4, 3]\nup = '+z'\n" + sails +
                  quarry({-3, 2.4F, 6}) + actor("e", "grunt", {-3, 0, -6}));
        play.run(14);
        EXPECT_TRUE(play.get("e").alive);
        EXPECT_FALSE(play.happened(events::damaged).empty()) << middle;
    }
}

TEST_P(Footing, ADroneKeepsUpWithADeckAndAnArcherHopsOnIt) {
    Play play(rate + box({-7, -0.4F, -7}, {7, 0, 7}) + "travel = [90, 9, 0]\nspeed = 3.1\n" + quarry({}) +
              actor("drone", "drone", {0, 0, 6}) + actor("archer", "archer", {0, 0, -2}) + "yaw = 180\n");
    play.run(9);
    EXPECT_LT(distance(play.at("drone") - play.at(), {0, 1, 6}), 0.3);
    EXPECT_EQ(play.happened(events::jumped, "archer").size(), 1U);
    EXPECT_LT(distance(play.at("archer") - play.at(), {0, 0, -4.4F}), 1.3);
}

TEST_P(Footing, NobodyFallsBetweenAFerryAndItsQuay) {
    for (const std::string kind : {"charger", "grunt", "boss"}) {
        Play play(rate + "fatal_height = -9\n" + box({-20, -1, 12}, {20, 0, 30}) + box({-2, -0.3F, -2}, {2, 0, 2}) +
                  "travel = [0, 0, 10]\nspeed = 3\n" + quarry({0, 0, 26}) + actor("e", kind, {0, 0, -0.5F}) +
                  "sight = { range = 80, lose_range = 90, fov = 360 }\n");
        play.run(25);
        EXPECT_TRUE(play.happened(events::died, "e").empty()) << kind;
    }
}

}  // namespace
}  // namespace lunge::test
