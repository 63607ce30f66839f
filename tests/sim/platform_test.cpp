#include <gtest/gtest.h>

#include "lunge/core/angle.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

std::string moving(const std::string& travel, float speed) {
    return "travel = " + travel + "\nspeed = " + std::to_string(speed) + "\n";
}

const std::string raft = box({-3, -0.2F, -3}, {3, 0, 3});

TEST(Platform, CarriesItsRiderExactlyAtAnySpeed) {
    for (const std::string travel : {"[0, 10, 0]", "[7, 0, 3]", "[-4, -6, 2]"}) {
        for (const float speed : {0.5F, 8.0F, 90.0F}) {
            Play play("tick_rate = 30\n" + raft + moving(travel, speed) + scout);
            const Platform& platform = play.world.rules().level().platforms.at(0);
            play.run(10, [&] {
                ASSERT_LT(distance(play.at(), platform.motion.pose_at(play.time()).position), 0.001F)
                    << travel << speed;
                ASSERT_TRUE(play.get().motor.grounded);
            });
        }
    }
}

TEST(Platform, CarriesAnActorWhoseClockHasStopped) {
    Play play(raft + moving("[0, 10, 0]", 2) + scout + "time_scale = 0\n");
    play.run(1);
    EXPECT_NEAR(play.at().y, 2, 0.001F);
}

TEST(Platform, AJumpFromItLandsOnTheSameSpotOfIt) {
    Play play(raft + moving("[100, 0, 0]", 8) + scout);
    play.run(0.5);
    play.intent.held.set(Button::jump);
    play.run(1.5);
    EXPECT_EQ(play.happened(events::landed).size(), 1U);
    EXPECT_NEAR(play.at().x, 16, 0.14F);
}

TEST(Platform, AWallScrapesItsRiderOff) {
    Play play(box({-20, -2, -20}, {20, -1, 20}) + box({5, 0.05F, -9}, {5.1F, 4, 9}) + raft + moving("[15, 0, 0]", 5) +
              scout);
    play.run(2.9);
    EXPECT_NEAR(play.at().x, 4.65F, 0.02F);
    EXPECT_NEAR(play.at().y, -1, 0.001F);
    EXPECT_TRUE(play.get().alive);
}

TEST(Platform, ASteepFaceScrapesItsRiderOffWithNoLift) {
    Play play(box({-20, -3, -20}, {20, -2, 20}) + "[[ramp]]\nmin = [4, -2, -9]\nmax = [8, 5, 9]\nup = '+x'\n" + raft +
              moving("[15, 0, 0]", 5) + scout);
    play.run(2.9, [&] { ASSERT_LT(play.at().y, 0.002F); });
    EXPECT_EQ(play.at().y, -2);
    EXPECT_EQ(play.happened(events::landed).size(), 1U);
}

TEST(Platform, ABodyThatItPushesUpASteepFaceComesDownAgain) {
    Play play(ground + "[[ramp]]\nmin = [1, 0, -9]\nmax = [5, 6, 9]\nup = '+x'\n" + box({-3, 0, -5}, {-2, 9, 5}) +
              moving("[3.5, 0, 0]", 2) + scout);
    play.run(3.4);
    EXPECT_TRUE(play.get().alive);
    EXPECT_EQ(play.at().y, 0);
}

TEST(Platform, ALiftPicksUpFromTheFloorAndSetsDownOnIt) {
    Play play(ground + box({-2, -0.9F, -2}, {2, -0.5F, 2}) + moving("[0, 2, 0]", 1) + scout);
    play.run(4, [&] {
        ASSERT_NEAR(play.at().y, std::max(0.0, 1.5 - std::abs(play.time() - 2)), 0.001);
        ASSERT_TRUE(play.get().motor.grounded);
    });
}

TEST(Platform, AThinWallPushesABodyAtAnySpeed) {
    for (const float speed : {1.0F, 200.0F}) {
        Play play(ground + box({-5, 0, -5}, {-4.98F, 3, 5}) + moving("[15, 0, 0]", speed) + scout);
        play.run(15.2 / speed + 0.1);
        EXPECT_GT(play.at().x, speed > 1 ? 8.5F : 10.3F);
        EXPECT_EQ(play.at().y, 0);
        EXPECT_TRUE(play.get().alive);
    }
}

TEST(Crush, HappensOnceFromAnySideAndPressesNobodyThroughASolid) {
    const std::string cell = ground + box({1, 0, -9}, {1.05F, 4, 9}) + box({-9, 4, -9}, {9, 4.05F, 9});
    for (const std::string& press : {box({-3, 3, -3}, {3, 3.5F, 3}) + "travel = [0, -3, 0]\n",
                                     box({-4, 0, -3}, {-3, 3, 3}) + "travel = [4, 0, 0]\n",
                                     box({-3, -0.5F, -3}, {3, 0, 3}) + "travel = [0, 3.9, 0]\n"}) {
        for (const std::string speed : {"speed = 1\n", "speed = 50\n"}) {
            SCOPED_TRACE(press + speed);
            Play play(cell + press + speed + scout);
            play.run(9, [&] {
                ASSERT_TRUE((Bounds{{-0.01F, -0.002F, -0.01F}, {0.652F, 2.202F, 0.01F}}.contains(play.at())));
            });
            EXPECT_EQ(play.happened(events::crushed).size(), 1U);
            EXPECT_EQ(play.world.outcome(), Outcome::lost);
        }
    }
}

TEST(Crush, AKindThatSurvivesItCanWalkOut) {
    Play play(ground + box({-1, 3, -1}, {1, 3.5F, 1}) + moving("[0, -2.5, 0]", 1) + scout +
              "body = { crush_kills = false }\n");
    play.run(2);
    EXPECT_EQ(play.happened(events::crushed).size(), 1U);
    play.intent.move = {0, 1};
    play.run(1);
    EXPECT_LT(play.at().z, -2.5F);
    EXPECT_TRUE(play.get().alive);
}

TEST(Crush, APressIsSolidAgainFromTheTickInWhichItLeavesASurvivor) {
    const std::string in_3d = ground + box({-1, 2.07F, -1}, {1, 5, 1}) + moving("[0, -0.6, 0]", 0.9F) + scout +
                              "body = { crush_kills = false }\n";
    const std::string in_2d = R"(dimensions = 2
        box = [{ min = [-9, -1], max = [9, 0] }, { min = [-1, 2.07], max = [1, 5], travel = [0, -0.6], speed = 0.9 }]
        player = { kind = "climber", at = [0, 0], body = { height = 1.8, crush_kills = false } })";
    for (const std::string& scene : {in_3d, in_2d}) {
        for (int jump = 25; jump < 40; ++jump) {
            Play play(at_rate(30) + scene);
            for (int tick = 0; tick < 42; ++tick) {
                play.intent.held.set(Button::jump, tick >= jump);
                play.step();
                if (play.get().motor.crushed_by != fixed_collider) continue;
                const Collider& press = play.world.colliders()[0];
                const Vec3 start = play.world.rules().level().platforms[0].motion.pose_at(0).position;
                ASSERT_LT(play.at().y + 1.8F, 2.07F + press.position.y - start.y + 0.012F) << jump << " " << tick;
            }
            EXPECT_FALSE(play.happened(events::crushed).empty());
        }
    }
}

TEST(Crush, TheEdgeOfAPressShovesABodyAside) {
    Play play(ground + box({0.25F, 3, -3}, {3, 6, 3}) + moving("[0, -3, 0]", 2) + scout);
    play.run(2);
    EXPECT_NEAR(play.at().x, -0.1F, 0.003F);
    EXPECT_TRUE(play.get().alive);
}

TEST(Bodies, BlockWithoutPushingOrShaking) {
    Play play(ground + scout + actor("d", "dummy", {0, 0, -3}));
    play.intent.move = {0, 1};
    play.run(2);
    const Vec3 stopped = play.at();
    play.run(1, [&] { ASSERT_EQ(play.at(), stopped); });
    EXPECT_NEAR(stopped.z, -2.3F, 0.001F);
    EXPECT_EQ(play.at("d"), (Vec3{0, 0, -3}));
}

TEST(Bodies, AreSlidRoundAndOnlyIfSolid) {
    Play play(ground + scout + actor("d", "dummy", {0.2F, 0, -3}) + actor("ghost", "dummy", {0, 0, -1}) +
              "body = { solid = false }\n");
    play.intent.move = {0, 1};
    play.run(3, [&] { ASSERT_GT(distance(play.at(), play.at("d")), 0.698F); });
    EXPECT_LT(play.at().z, -7);
    EXPECT_NEAR(play.at().x, -0.5F, 0.1F);
}

TEST(Bodies, TwoThatChargeAtEachOtherNeverOverlap) {
    for (const std::string speed : {"3", "150"}) {
        const std::string legs = "move = { speed = " + speed + ", acceleration = 100000 }\n";
        Play play(ground + scout + legs + actor("other", "scout", {0, 0, -9}) + legs);
        const std::array<Control, 2> controls{{{play.get().id, {{0, 1}}}, {play.get("other").id, {{0, -1}}}}};
        for (int tick = 0; tick < 180; ++tick) {
            play.world.step({controls});
            ASSERT_GT(play.at().z - play.at("other").z, 0.698F);
        }
        EXPECT_NEAR(play.at().z, -4.15F, 0.01F);
    }
}

TEST(Bodies, ManyOnOneSpotEaseApartAndComeToRest) {
    std::string scene = ground;
    for (int i = 0; i < 8; ++i) scene += actor(std::to_string(i), "dummy", {});
    Play play(scene);
    play.run(4);
    for (const Actor& one : play.world.actors()) {
        EXPECT_EQ(one.moved, Vec3{});
        for (const Actor& other : play.world.actors().first(one.id.slot))
            EXPECT_GT(distance(one.position(), other.position()), 0.697F);
    }
}

TEST(Bodies, OneThatFallsOnAnotherSlidesOffIt) {
    Play play(ground + actor("under", "dummy", {}) + actor("over", "dummy", {0.05F, 4, 0}));
    play.run(2);
    EXPECT_EQ(play.at("under"), Vec3{});
    EXPECT_LT(distance(play.at("over"), {0.7F, 0, 0}), 0.01F);
}

TEST(Bodies, TwoThatAPlatformSweepsTogetherEndSideBySide) {
    Play play(ground + box({-3, 0, -5}, {-2, 3, 5}) + moving("[18, 0, 0]", 10) + scout +
              actor("d", "dummy", {2, 0, 0}));
    play.run(1.5);
    EXPECT_GT(distance(play.at(), play.at("d")), 0.65F);
}

TEST(Bodies, TwoRidersSideBySideDoNotJostle) {
    Play play(raft + moving("[10, 4, 0]", 9) + scout + actor("d", "dummy", {0.7F, 0, 0}));
    const Platform& platform = play.world.rules().level().platforms.at(0);
    play.run(5, [&] { ASSERT_LT(distance(play.at(), platform.motion.pose_at(play.time()).position), 0.001F); });
}

SUITE_AT_EACH_RATE(Turntable);

TEST_P(Turntable, CarriesAndTurnsItsRiderForAMinute) {
    for (const float far : {0.0F, 4000.0F}) {
        const Vec3 axis{far, 0, far};
        Play play(rate + box(axis - Vec3{4, 1, 4}, axis + Vec3{4, 0, 4}) + "spin = 90\n" +
                  hero("scout", axis + Vec3{3, 0, 0}));
        play.run(1);
        EXPECT_LT(distance(play.at(), axis + Vec3{0, 0, -3}), 0.002);
        EXPECT_NEAR(play.get().yaw, 90, 0.2);
        play.run(59);
        EXPECT_LT(distance(play.at(), axis + Vec3{3, 0, 0}), 0.01) << far;
        play.tap(Button::jump);
        EXPECT_NEAR(play.velocity().z, -3 * 3.14159 / 2, 0.01);
    }
}

}  // namespace
}  // namespace lunge::test
