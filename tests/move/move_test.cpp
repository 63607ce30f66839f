#include <gtest/gtest.h>

#include "lunge/move/stamina.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

float speed_of(const Play& play) {
    return length(flat(play.get().moved)) * static_cast<float>(play.world.rules().tick_rate());
}

TEST(Walk, FollowsTheLookAtOneSpeedWhateverThePitchOrTheDiagonal) {
    for (const auto& [stick, turn] : {std::pair{Vec2{0, 1}, 0.0F}, {{1, 0}, -90.0F}, {{-1, 1}, 45.0F}}) {
        Play play(ground + scout);
        play.intent = {stick, 70, -80};
        play.run(1);
        EXPECT_NEAR(speed_of(play), 3, 1e-3F);
        EXPECT_NEAR(yaw_of(play.at()), 70 + turn, 0.01F);
        EXPECT_NEAR(play.get().yaw, 70 + turn, 0.01F);
    }
}

TEST(Walk, CoversTheSameGroundAtEveryTickRateAndStopsDead) {
    for (const int rate : {20, 60, 240}) {
        Play play(at_rate(rate) + ground + scout);
        play.intent.move = {0, 1};
        play.run(1);
        play.intent.move = {};
        play.run(1);
        EXPECT_NEAR(play.at().z, -3, 0.002F);
        EXPECT_EQ(play.get().motor.velocity, Vec3{});
    }
}

TEST(Walk, CarefulIsSlowAndSpeedZeroNeverMoves) {
    Play careful(ground + scout);
    Play rooted(ground + scout + "move = { speed = 0, turn_speed = 0 }\n");
    for (Play* play : {&careful, &rooted}) {
        play->intent.move = {1, 0};
        play->intent.held.set(play == &careful ? Button::careful : Button::sprint);
        play->run(1);
    }
    EXPECT_NEAR(speed_of(careful), 1.5F, 1e-3F);
    EXPECT_EQ(rooted.at(), Vec3{});
    EXPECT_EQ(rooted.get().yaw, 0);
}

TEST(Walk, SpeedIsKeptInTheAir) {
    for (const float stick : {0.0F, 1.0F}) {
        Play play(ground + scout);
        play.intent.move = {0, 1};
        play.intent.held.set(Button::sprint);
        play.run(0.5);
        play.intent.held.set(Button::jump);
        play.intent.held.set(Button::sprint, false);
        play.intent.move.y = stick;
        play.run(0.5);
        EXPECT_NEAR(speed_of(play), 6, 1e-3F);
    }
}

TEST(Fall, ReachesItsLimitAndNoMore) {
    Play play(ground + "[player]\nat = [0, 90, 0]\nmove = { max_fall_speed = 12 }\n");
    play.run(2);
    EXPECT_FLOAT_EQ(play.get().motor.velocity.y, -12);
}

TEST(Sprint, RunsOutAndComesBackAtTheThreshold) {
    Play play(ground + scout + "stamina = { max = 6, recover_at = 5 }\n");
    play.intent.held.set(Button::sprint);
    play.run(1);
    EXPECT_EQ(play.world.kept<Stamina>(play.get())->value, 6) << "standing costs nothing";
    play.intent.move = {0, 1};
    for (const auto& [seconds, speed] : {std::pair{0.9, 6.0F}, {0.5, 3.0F}, {0.4, 6.0F}}) {
        play.run(seconds);
        EXPECT_NEAR(speed_of(play), speed, 1e-3F);
    }
}

TEST(Sprint, CostsNothingAgainstAWall) {
    Play play(ground + box({-5, 0, -1}, {5, 3, -0.35F}) + scout);
    play.intent.held.set(Button::sprint);
    play.intent.move = {0, 1};
    play.run(2);
    EXPECT_EQ(play.world.kept<Stamina>(play.get())->value, 100);
}

float peak_of(Play& play) {
    float top = 0;
    play.run(1.5, [&] { top = std::max(top, play.at().y); });
    return top;
}

TEST(Jump, AHeldOnePeaksAtItsHeightAndHappensOnce) {
    for (const int rate : {20, 60, 240}) {
        Play play(at_rate(rate) + ground + scout + "jump = { height = 2.3 }\n");
        play.intent.held.set(Button::jump);
        EXPECT_NEAR(peak_of(play), 2.3F, 0.007F);
        EXPECT_EQ(play.happened(events::jumped).size(), 1U);
        EXPECT_EQ(play.happened(events::landed).size(), 1U);
    }
}

TEST(Jump, LettingGoCutsIt) {
    Play play(ground + scout);
    play.intent.held.set(Button::jump);
    play.run(0.1);
    play.intent.held = {};
    EXPECT_NEAR(peak_of(play), 0.593F + 0.152F, 0.003F);
}

TEST(Jump, WorksJustAfterAnEdgeAndNoLater) {
    const auto jumps = [](double late, const std::string& tuning) {
        Play play(box({-5, -1, -1}, {5, 0, 5}) + scout + tuning);
        play.intent.move = {0, 1};
        while (play.get().motor.grounded) play.step();
        play.run(late);
        play.tap(Button::jump);
        play.step();
        play.tap(Button::jump);
        return play.happened(events::jumped).size();
    };
    EXPECT_EQ(jumps(0.08, ""), 1U);
    EXPECT_EQ(jumps(0.12, ""), 0U);
    EXPECT_EQ(jumps(0, "jump = { coyote_time = 0 }\n"), 0U);
}

TEST(Jump, APressJustBeforeLandingCounts) {
    for (const auto& [early, jumps] : {std::pair{0.06, 1U}, {0.15, 0U}}) {
        Play play(ground + hero("scout", {0, 2.5F, 0}));
        play.run(0.5 - early);
        play.tap(Button::jump);
        play.run(1);
        EXPECT_EQ(play.happened(events::jumped).size(), jumps);
    }
}

}  // namespace
}  // namespace lunge::test
