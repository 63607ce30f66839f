#include "lunge/move/ladder.hpp"

#include "support/slow_rates.hpp"

namespace lunge::test {
namespace {

SUITE_FROM_20_HZ(Ladders);

constexpr float roof = 4.3F;

// A tower 4 m wide about the origin, turned by `yaw`, with the box round a ladder on the side that was toward +z.
std::string laddered_tower(float yaw, float ladder_top = roof, const std::string& motion = "") {
    Bounds rungs;
    for (const Vec3 corner : {Vec3{-0.4F, 0, 2}, {0.4F, 0, 2}, {-0.4F, ladder_top, 2.1F}, {0.4F, ladder_top, 2.1F}})
        rungs.include(turned(corner, yaw));
    return ground + box({-2, 0, -2}, {2, roof, 2}) + "yaw = " + std::to_string(yaw) + "\n" + motion +
           zone("ladder", rungs.min, rungs.max) + motion;
}

// The states that it goes through until it stands, after having been on a ladder.
std::string states_until_it_stands(Play& play) {
    std::string states;
    for (int tick = 0; tick < 5 * play.world.rules().tick_rate(); ++tick) {
        play.step();
        if (!states.ends_with(play.state())) states += " " + std::string(play.state());
        if (states.ends_with("ladder move")) break;
    }
    return states;
}

TEST_P(Ladders, IsClimbedOnAWallOfAnyBearingAndWalkedOff) {
    for (const float yaw : {0.0F, 90.0F, 17.0F, 45.0F, 238.0F}) {
        for (const float top : {roof - 0.5F, roof, roof + 1.1F}) {
            Play play(rate + laddered_tower(yaw, top) + hero("explorer", turned({0.5F, 0, 3}, yaw)));
            play.intent = {.move = {0, 1}, .yaw = yaw + 25};
            EXPECT_EQ(states_until_it_stands(play), " move ladder move") << yaw << " " << top;
            EXPECT_NEAR(play.at().y, roof, 0.001) << yaw << " " << top;
            EXPECT_NEAR(play.time(), 0.2 + roof / 4.5, 0.25);
        }
    }
}

TEST_P(Ladders, IsTakenFromTheTopAndClimbedDown) {
    for (const float yaw : {0.0F, 33.0F}) {
        for (const float top : {roof - 0.5F, roof, roof + 1.1F}) {
            Play play(rate + laddered_tower(yaw, top) + hero("explorer", {0, roof, 0}));
            play.intent = {.move = {0, 1}, .yaw = yaw + 180};
            EXPECT_EQ(states_until_it_stands(play), " move ladder move") << yaw << " " << top;
            EXPECT_EQ(play.at().y, 0);
            EXPECT_NEAR(play.happened(events::landed).back().event.amount, 4.5, 0.01);
        }
    }
}

TEST_P(Ladders, HoldsStillAndIsJumpedOff) {
    Play play(rate + laddered_tower(0) + hero("explorer", {0, 0, 3}));
    play.intent.move = {0, 1};
    play.run(0.7);
    play.intent.move = {};
    play.run(1);
    const Vec3 held = play.at();
    play.run(1);
    EXPECT_EQ(play.state(), "ladder");
    EXPECT_NEAR(distance(play.at(), held), 0, 0.001);
    EXPECT_NEAR(play.get().yaw, 0, 0.01);
    play.intent.held.set(Button::jump);
    EXPECT_NEAR(highest_in(play, 0.5), held.y + 1.2, 0.02);
    EXPECT_NEAR(play.at().z, held.z + 2, 0.01);
}

TEST_P(Ladders, CatchesAFallRatherThanTheWallBehindIt) {
    Play play(rate + laddered_tower(0) + hero("explorer", {0, 2, 2.5F}));
    play.intent.move = {0, 1};
    EXPECT_EQ(states_until_it_stands(play), " ladder move");
}

TEST_P(Ladders, IsPassedByAndLeftAtItsFoot) {
    for (const float yaw : {90.0F, 180.0F, 270.0F}) {
        Play play(rate + laddered_tower(0) + hero("explorer", {0, 0, 2.36F}));
        play.intent = {.move = {0, 1}, .yaw = yaw};
        play.run(1, [&] { ASSERT_EQ(play.state(), "move") << yaw; });
    }
}

TEST_P(Ladders, OneThatStandsFreeLeadsToADeck) {
    const std::string deck =
        ground + box({-3, 3.9F, -5}, {3, 4, -0.05F}) + zone("ladder", {-0.4F, 0, -0.05F}, {0.4F, 4, 0.05F});
    Play play(rate + deck + hero("explorer", {0.2F, 0, 2}));
    play.intent.move = {0, 1};
    EXPECT_EQ(states_until_it_stands(play), " move ladder move");
    EXPECT_NEAR(play.at().y, 4, 0.001);
    play.run(0.3);
    play.intent.yaw = 180;
    EXPECT_TRUE(states_until_it_stands(play).ends_with(" ladder move"));
    EXPECT_EQ(play.at().y, 0);
}

TEST_P(Ladders, OneThatLeansIsClimbedUpAndDown) {
    Play play(rate + ground + box({-3, 0, -9}, {3, 5, -3.5F}) +
              "[[ramp]]\nmin = [-0.4, 0, -3.5]\nmax = [0.4, 5, -2]\n" + "up = '-z'\n" +
              zone("ladder", {-0.4F, 0, -3.5F}, {0.4F, 5, -2}) + hero("explorer"));
    for (const float end : {5.0F, 0.0F}) {
        play.intent = {.move = {0, 1}, .yaw = end > 0 ? 0.0F : 180.0F};
        EXPECT_TRUE(states_until_it_stands(play).ends_with(" ladder move"));
        play.run(0.3);
        EXPECT_NEAR(play.at().y, end, 0.001);
    }
}

TEST_P(Ladders, OneThatLeadsNowhereStopsAtItsTopAndSaysSo) {
    Play play(rate + laddered_tower(0, 2) + hero("explorer", {0, 0, 3}));
    play.world.watch(play.get().id);
    play.intent.move = {0, 1};
    play.run(2);
    EXPECT_EQ(play.state(), "ladder");
    EXPECT_NEAR(play.at().y, 2, 0.001);
    ASSERT_EQ(play.world.reasons().size(), 1U);
    EXPECT_TRUE(play.world.reasons()[0].text.starts_with("no way off"));
}

TEST_P(Ladders, ClimbsRoundALipAndOutOfWater) {
    Play play(rate + laddered_tower(0) + box({-2, roof - 0.2F, 2}, {2, roof, 2.15F}) +
              zone("water", {-9, 0, -9}, {9, 2, 9}) + hero("explorer", {0, 0.55F, 4}));
    play.intent.move = {0, 1};
    EXPECT_EQ(states_until_it_stands(play), " swim ladder move");
    EXPECT_NEAR(play.at().y, roof, 0.001);
}

TEST_P(Ladders, OneOnAMovingTowerCarriesItsClimber) {
    for (const char* motion :
         {"travel = [9, 0, 12]\nspeed = 2\n", "travel = [0, 6, -8]\nspeed = 1\n", "spin = 30\npivot = [0, 0, 0]\n"}) {
        Play play(rate + laddered_tower(0, roof, motion) + hero("explorer", {0, 0.3F, 2.45F}));
        const auto aboard = [&] {
            const Collider& solid = play.world.colliders()[0];
            const Vec3 origin = play.world.rules().level().platforms[0].motion.origin;
            return solid.rotation.inverse() * (play.at() - solid.position) + origin;
        };
        play.intent.move = {0, 1};
        play.run(0.5);
        play.intent.move = {};
        play.run(0.5);
        const Vec3 held = aboard();
        play.run(2);
        EXPECT_NEAR(distance(aboard(), held), 0, 0.02) << motion;
        play.intent = {.move = {0, 1}, .yaw = play.get().yaw};
        EXPECT_EQ(states_until_it_stands(play), " ladder move") << motion;
        EXPECT_NEAR(aboard().y, roof, 0.001) << motion;
    }
}

}  // namespace
}  // namespace lunge::test
