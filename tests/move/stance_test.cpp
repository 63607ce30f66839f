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
