#include <gtest/gtest.h>

#include "lunge/move/move.hpp"
#include "support/play.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

SUITE_AT_EACH_RATE(Flight);

TEST_P(Flight, AFloatyApexTakesLongerButPeaksAtTheSameHeight) {
    double last_airtime = 0;
    for (const char* scale : {"2", "1", "0.5", "0.1"}) {
        Play play(rate + ground + scout + "jump = { apex_gravity = " + scale + " }\n");
        play.intent.held.set(Button::jump);
        EXPECT_NEAR(highest_in(play, 3), 1.2, 0.006) << scale;
        EXPECT_GT(play.happened(events::landed).at(0).time, last_airtime) << scale;
        last_airtime = play.happened(events::landed).at(0).time;
    }
}

TEST_P(Flight, AirJumpsAreWeakerAndRefillOnTheGround) {
    Play play(rate + ground + scout + "jump = { air_jumps = 2, air_power = 0.5, release_cut = 0 }\n");
    for (const std::size_t round : {1U, 2U}) {
        for (int press = 0; press < 5; ++press) {
            play.tap(Button::jump);
            if (press == 1) {
                EXPECT_NEAR(play.velocity().y + 20 * tick, std::sqrt(48.0F) / 2, 1e-3);
            }
            play.run(press == 0 ? 0.3 : 0.1);
        }
        play.run(2);
        EXPECT_EQ(play.happened(events::jumped).size(), 3 * round);
    }
}

TEST_P(Flight, HoldingTheButtonFlapsEachTimeThatItFalls) {
    Play play(rate + ground + hero("flyer"));
    play.intent.held.set(Button::jump);
    EXPECT_NEAR(highest_in(play, 5), 3.4, 0.01 + 8 * tick);
    ASSERT_EQ(play.happened(events::jumped).size(), 4U);
    EXPECT_EQ(play.happened(events::jumped).back().event.amount, 3);
}

TEST_P(Flight, ItHangsStillBeforeAnAirJumpAndThenKeepsItsRun) {
    Play play(rate + ground + hero("scout", {0, 30, 0}) + "jump = { air_jumps = 1, hang_time = 0.3 }\n");
    play.intent.move = {0, 1};
    play.run(0.5);
    const Vec3 start = play.at();
    play.intent.held.set(Button::jump);
    play.run(0.3);
    EXPECT_EQ(play.at(), start);
    play.step();
    EXPECT_NEAR(play.velocity().z, -3, 1e-3);
    EXPECT_NEAR(highest_in(play, 1) - start.y, 1.2 * 0.8333 * 0.8333, 0.005);
}

TEST_P(Flight, DragEasesAFallTowardItsLimit) {
    Play play(rate + ground + hero("scout", {0, 500, 0}) + "move = { max_fall_speed = 10, fall_drag = 2 }\n");
    play.run(1);
    EXPECT_NEAR(play.velocity().y, -10 * (1 - std::exp(-2.0)), 0.05);
    play.run(5, [&] { ASSERT_GE(play.velocity().y, -10); });
    EXPECT_NEAR(play.velocity().y, -10, 0.01);
}

TEST_P(Flight, AStickThatGoesWithAFastFlightTurnsItAndNeverSlowsIt) {
    Play play(rate + ground + hero("scout", {0, 500, 0}));
    play.give({play.get().id, Impulse{{0, 0, -20}}});
    play.step();
    play.intent = {.move = {0, 1}, .yaw = 40};
    play.run(3, [&] { ASSERT_NEAR(length(flat(play.velocity())), 20, 0.01); });
    EXPECT_NEAR(yaw_of(play.velocity()), 40, 0.1);
}

TEST_P(Flight, AStickAcrossAPlatformsSpeedKeepsIt) {
    for (const float stick : {0.1F, 1.0F}) {
        Play play(rate + box({-9, -1, -1}, {9, 0, 1}) + "travel = [0, 0, -900]\nspeed = 20\n" + scout);
        play.intent.move = {stick, 0};
        play.run(0.5);
        play.intent.held.set(Button::jump);
        play.run(1);
        EXPECT_NEAR(play.at().z, -30, 0.1 + 20 * tick) << stick;
    }
}

TEST_P(Flight, AJumpFromAPlatformHasOneShapeInSlowMotion) {
    for (const char* scale : {"1", "0.1"}) {
        Play play(rate + box({-9, -1, -0.3F}, {9, 0, 0.3F}) + "travel = [0, 0, -900]\nspeed = 8\n" + scout +
                  "time_scale = " + scale + "\n");
        play.intent.held.set(Button::jump);
        play.run(0.2);
        EXPECT_NEAR(play.velocity().z, -8, 1e-3) << scale;
    }
}

struct Paddle {
    static constexpr Name name{"swim"};
    void tick(Self& self) const {
        if (self.intent().held.has(Button::grab)) self.kept<Move>()->weightless = {self.dt};
    }
};

TEST_P(Flight, AnAbilityCanSuspendGravityAndThenATiltedStickClimbs) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(Paddle{});
    Play play(rate + ground + hero("scout", {0, 5, 0}) + "swim = {}\n", catalog);
    play.intent.held.set(Button::grab);
    play.run(1);
    EXPECT_EQ(play.at().y, 5);
    play.intent.move = {0, 1};
    play.intent.tilt = {30, 0};
    play.run(1);
    EXPECT_LT(distance(play.velocity(), direction_of(0, 30) * 3), 1e-3);
    play.intent = {};
    EXPECT_TRUE(play.run_until("idle"));
}

}  // namespace
}  // namespace lunge::test
