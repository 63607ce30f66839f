#include <gtest/gtest.h>

#include "lunge/combat/health.hpp"
#include "lunge/move/energy.hpp"
#include "lunge/move/grapple.hpp"
#include "support/play.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

SUITE_AT_EACH_RATE(Hook);

void cast_at(Play& play, Vec3 point) {
    const Vec3 way = point - play.at() - up(1.6F);
    play.intent.yaw = yaw_of(way);
    play.intent.pitch = pitch_of(way);
    play.tap(Button::grapple);
}

const std::string far_wall = box({-20, 0, -16}, {20, 40, -15});
const std::string rafter = box({-20, 30, -20}, {20, 31, 20});

TEST_P(Hook, AnArcPeaksOverThePointAndCarriesTheFeetThroughIt) {
    const Vec3 point{6, 4, -12};
    Play play(rate + ground + box({3, 3, -15}, {9, 4, -9}) + hero("runner", {0, 6, 0}) +
              box({-1, 0, -0.1F}, {1, 6, 1}));
    cast_at(play, point);
    play.run(0.25 - tick);
    EXPECT_LE(play.at().y, 6);
    EXPECT_NEAR(highest_in(play, 0.8), 8, 0.005);
    while (!play.get().motor.grounded) play.step();
    EXPECT_LT(distance(play.at(), point), 0.01 + 13 * tick);
}

TEST_P(Hook, ItStopsWalkingLetsGoAndThenForwardNeverSlowsIt) {
    Play play(rate + ground + far_wall + hero("runner", {0, 0, 9}));
    play.intent.move = {0.2F, 1};
    play.run(0.5);
    const Vec3 start = play.at();
    cast_at(play, {0, 8, -15});
    play.run(0.25 - tick);
    EXPECT_EQ(play.at(), start);
    while (play.happened(events::grapple_hit).empty()) play.step();
    const float speed = length(flat(play.velocity()));
    play.run(1);
    EXPECT_EQ(play.state(), "air");
    play.run(0.3, [&] { ASSERT_NEAR(length(flat(play.velocity())), speed, 0.01); });
}

TEST_P(Hook, ItLetsGoWhenBlocked) {
    Play play(rate + ground + far_wall + box({-9, 3, -9}, {9, 3.01F, 9}) + hero("runner") +
              "grapple = { overshoot = 9, hold_time = 9 }\n");
    cast_at(play, {0, 2, -15});
    EXPECT_LT(highest_in(play, 0.4), 1.201);
    EXPECT_EQ(play.state(), "air");
}

TEST_P(Hook, ItNeedsTheTagTheEnergyAndItsCooldown) {
    Play play(rate + ground + far_wall + "tags = ['ring']\n" + hero("runner") +
              "grapple = { tag = 'ring' }\nenergy = { max = 60, regen = 0 }\n");
    cast_at(play, {0, 0, -5});
    play.run(1);
    cast_at(play, {0, 5, -15});
    EXPECT_EQ(play.at(), Vec3{});
    play.run(0.3);
    cast_at(play, {0, 5, -15});
    play.run(4);
    cast_at(play, {0, 9, -15});
    EXPECT_EQ(play.happened(events::grapple_missed).size(), 1U);
    EXPECT_EQ(play.happened(events::grapple_hit).size(), 1U);
    ASSERT_EQ(play.happened(events::grapple_refused).size(), 2U);
    EXPECT_EQ(play.happened(events::grapple_refused).back().event.amount, 15);
}

TEST_P(Hook, AnActorThatIsHitTakesDamage) {
    Play play(rate + ground + far_wall + hero("runner") + actor("target", "dummy", {0, 0, -9}));
    cast_at(play, {0, 1, -9});
    play.run(1);
    EXPECT_EQ(play.world.kept<Health>(play.get("target"))->value, 99);
    EXPECT_EQ(play.at(), Vec3{});
}

TEST_P(Hook, NoTuningGivesANaNOrPassesTheStatedSpeed) {
    for (const char* keys :
         {"overshoot = 0, max_speed = 20 }\n", "overshoot = 1000, max_speed = 20, delay = 0 }\n",
          "max_speed = 20 }\nmove = { gravity = 0 }\n", "max_speed = 20, hold_time = 0 }\nmove = { gravity = 10000 }\n",
          "max_speed = 20, range = 0 }\n", "max_speed = 20, mode = 'swing', reel_speed = 1000 }\n"}) {
        for (const Vec3 point : {Vec3{0, 0, -14}, Vec3{}, Vec3{0, 9, -15}}) {
            Play play(rate + ground + far_wall + hero("runner") + "grapple = { " + keys);
            cast_at(play, point);
            play.intent.held.set(Button::grapple);
            play.run(0.6, [&] {
                ASSERT_LE(length(flat(play.velocity()) + up(std::max(0.0F, play.velocity().y))), 20.001F) << keys;
            });
        }
    }
}

TEST_P(Hook, APressUnderAMenuCastsNothing) {
    Play play(rate + ground + far_wall + hero("runner"));
    play.give({{}, TimeScale{0}});
    play.step();
    cast_at(play, {0, 5, -15});
    play.give({{}, TimeScale{1}});
    play.run(1);
    EXPECT_TRUE(play.happened(events::grapple_fired).empty());
}

Play swinging(const std::string& scene, const std::string& keys) {
    Play play(scene + hero("runner", {0, 19.1F, 4}) + "grapple = { mode = 'swing', delay = 0" + keys + " }\n");
    cast_at(play, {0, 30, 0});
    play.intent.held.set(Button::grapple);
    return play;
}

TEST_P(Hook, ASwingIsAPendulumThatKeepsItsEnergy) {
    Play play = swinging(rate + rafter + ground, ", swing_drag = 0");
    const float rope = std::sqrt(116.0F);
    const double period = 2 * 3.14159 * std::sqrt(rope / 20) * (1 + 0.3805 * 0.3805 / 16);
    play.run(3 * period - tick, [&] { ASSERT_NEAR(distance(play.at() + up(0.9F), {0, 30, 0}), rope, 0.002); });
    EXPECT_LT(distance(play.at(), {0, 19.1F, 4}), 0.01);
    play.run(period / 4);
    const Vec3 velocity = play.velocity();
    play.intent.held = {};
    play.step();
    EXPECT_EQ(play.state(), "air");
    EXPECT_EQ(flat(play.velocity()), flat(velocity));
}

TEST_P(Hook, AnArcAllowsForASlowFall) {
    for (const char* keys : {"move = { max_fall_speed = 8 }\n", "move = { max_fall_speed = 12, fall_drag = 1 }\n"}) {
        Play play(rate + ground + box({-1, 0, -0.1F}, {1, 9, 1}) + hero("runner", {0, 9, 0}) + keys);
        cast_at(play, {0, 0, -16});
        while (play.at().y > 0) play.step();
        EXPECT_NEAR(play.at().z, -16, 0.05 + 9 * tick) << keys;
    }
}

TEST_P(Hook, OnTheGroundARopeIsAQuietTetherUntilItIsReeledIn) {
    for (const float reel : {0.0F, 4.0F}) {
        Play play(rate + ground + box({-9, 9, -12}, {9, 10, -8}) + hero("runner") +
                  "grapple = { mode = 'swing', reel_speed = " + std::to_string(reel) + " }\n");
        cast_at(play, {0, 9, -10});
        play.intent.held.set(Button::grapple);
        play.intent.move = {0, -1};
        play.run(3);
        EXPECT_EQ(play.state(), "grapple");
        EXPECT_TRUE(reel > 0 ? play.at().y > 2 : length(play.at()) < 0.01F && play.happened(events::landed).empty())
            << reel;
    }
}

TEST_P(Hook, ASwingGoesOnPastTheBeamThatItHangsFrom) {
    Play play(rate + ground + box({-5, 29.5F, -1}, {5, 30.5F, 0}) + hero("runner", {0, 19.1F, 8}) +
              "grapple = { mode = 'swing', delay = 0 }\n");
    cast_at(play, {0, 30, 0});
    play.intent.held.set(Button::grapple);
    play.run(6, [&] { ASSERT_EQ(play.state(), "grapple"); });
}

TEST_P(Hook, AnOrbitDiesAway) {
    Play play = swinging(rate + rafter + ground, "");
    play.give({play.get().id, Impulse{{9, 0, 0}}});
    play.run(90);
    EXPECT_EQ(play.state(), "grapple");
    EXPECT_LT(length(play.velocity()), 0.2);
}

TEST_P(Hook, ASwingLetsGoWhenItsRopeIsCut) {
    Play play = swinging(rate + rafter + ground + box({-9, 24, -1}, {9, 24.1F, -0.9F}), "");
    EXPECT_TRUE(play.run_until("air", 2));
}

TEST_P(Hook, ASwingFollowsAnAnchorThatMoves) {
    Play play = swinging(rate + rafter + "travel = [300, 0, 0]\nspeed = 5\n" + ground, ", reel_speed = 1");
    play.run(20);
    EXPECT_EQ(play.state(), "grapple");
    EXPECT_NEAR(distance(play.at() + up(0.9F), play.world.active<Grapple>(play.get())->point), 1.8, 0.01);
    EXPECT_NEAR(play.at().x, 100, 2);
}

}  // namespace
}  // namespace lunge::test
