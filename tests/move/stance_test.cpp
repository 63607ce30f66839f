#include <gtest/gtest.h>

#include "lunge/combat/health.hpp"
#include "support/play.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

SUITE_AT_EACH_RATE(Stance);

TEST_P(Stance, ACrouchLastsUntilThereIsRoomToStand) {
    Play play(rate + ground + box({-3, 1.1F, -5}, {3, 3, -1}) + scout + "crouch = {}\n");
    play.intent = {.move = {0, 1}};
    play.intent.held.set(Button::crouch);
    play.intent.held.set(Button::sprint);
    play.run(2, [&] { ASSERT_EQ(play.at().y, 0); });
    EXPECT_NEAR(length(play.velocity()), 1.5, 1e-3);
    play.intent.held = {};
    ASSERT_TRUE(play.run_until("move"));
    EXPECT_NEAR(play.at().z, -5.35, 0.01 + 4.5 * tick);
}

TEST_P(Stance, ItStandsUpOnARisingLift) {
    Play play(rate + box({-2, -1, -2}, {2, 0, 2}) + "travel = [0, 90, 0]\nspeed = 20\n" + scout + "crouch = {}\n");
    play.tap(Button::crouch);
    EXPECT_EQ(play.state(), "crouch");
    play.step();
    EXPECT_EQ(play.state(), "idle");
}

TEST_P(Stance, ItNeverStandsUpIntoACeilingThatALiftPressesItAgainst) {
    const std::string in_3d = box({-2, -1, -2}, {2, 0, 2}) + "travel = [0, 9, 0]\nspeed = 1.37\n" +
                              box({-3, 2.31F, -3}, {3, 3.9F, 3}) + scout + "crouch = {}\n";
    const std::string in_2d = R"(dimensions = 2
        box = [{ min = [-2, -1], max = [2, 0], travel = [0, 9], speed = 1.37 }, { min = [-3, 2.31], max = [3, 3.9] }]
        player = { kind = "spelunker", at = [0, 0], crouch = {} })";
    for (const std::string& scene : {in_3d, in_2d}) {
        Play play(rate + scene);
        const Body body = play.world.rules().body_of(play.get());
        play.intent.held.set(Button::crouch);
        play.run(1.6 - body.height / 2);
        play.intent.held = {};
        play.run(1.5, [&] {
            const float head = play.at().y + body.shape(play.get().shortened).height;
            ASSERT_TRUE(!play.happened(events::crushed).empty() || head < 2.33F) << head;
            ASSERT_TRUE(play.get().shortened > 0 || !play.get().alive) << play.time();
        });
        EXPECT_FALSE(play.happened(events::crushed).empty());
    }
}

TEST_P(Stance, AShotPassesOverOneWhoCrouches) {
    for (const bool crouches : {false, true}) {
        Play play(rate + ground + scout + "crouch = {}\n" + actor("gun", "dummy", {0, 0, 5}) + "gun = {}\n");
        Control trigger{play.get("gun").id, {}};
        trigger.intent.held.set(Button::fire);
        play.world.step({.controls = {&trigger, 1}});
        play.intent.held.set(Button::crouch, crouches);
        play.run(1);
        EXPECT_EQ(play.happened(events::damaged).empty(), crouches);
    }
}

TEST_P(Stance, ADashIsLevelAndItsCooldownStartsAtItsEnd) {
    Play play(rate + ground + hero("flyer", {0, 100, 0}) + "dash = { air_dashes = 2 }\n");
    play.intent.move = {1, 0};
    play.tap(Button::dash);
    play.intent.move = {};
    play.run(0.2 - tick);
    EXPECT_LT(distance(play.at(), {4, 100, 0}), 1e-3);
    play.run(0.3);
    EXPECT_EQ(play.velocity().x, 20) << "the air takes no speed";
    while (play.happened(events::dashed).size() < 2 && play.time() < 1)
        play.tap(Button::dash), play.intent.pressed.set(Button::dash);
    EXPECT_NEAR(play.time(), 0.7 + tick, 1e-4);
    EXPECT_LT(distance(play.velocity(), direction_of(-90) * 20), 1e-3)
        << "with no stick, it goes the way that it faces";
}

TEST_P(Stance, AStunEndsASwingAndIgnoresTheIntent) {
    Play play(rate + ground + scout + "health = { stun_time = 0.5 }\n");
    play.give({play.get().id, Damage{1, {}}});
    play.tap(Button::attack);
    play.intent = {.move = {1, 0}, .yaw = 90, .aiming = true};
    play.run(0.5, [&] { play.intent.pressed.set(Button::jump, play.time() < 0.3); });
    EXPECT_EQ(play.at(), Vec3{});
    EXPECT_EQ(play.get().yaw, 0);
    EXPECT_TRUE(play.happened(events::swing_landed).empty());
    play.run(0.2);
    EXPECT_EQ(play.state(), "move");
    EXPECT_TRUE(play.happened(events::jumped).empty());
    play.give({play.get().id, Stun{1}});
    play.step();
    play.step();
    EXPECT_EQ(play.state(), "stunned");
}

TEST_P(Stance, ItCanFaceTheLookWithAnOffset) {
    Play play(rate + ground + scout + "move = { face = 'look', aim_offset = 20, turn_speed = 100 }\n");
    play.intent = {.move = {1, 0}, .yaw = 70};
    play.run(0.5);
    EXPECT_NEAR(play.get().yaw, 50, 0.01);
    play.run(0.5);
    EXPECT_NEAR(play.get().yaw, 90, 0.01);
}

}  // namespace
}  // namespace lunge::test
