#include <gtest/gtest.h>

#include "lunge/combat/projectiles.hpp"
#include "lunge/move/energy.hpp"
#include "support/play.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

SUITE_AT_EACH_RATE(Clocks);

TEST_P(Clocks, HoldingSlowStretchesEverythingAndKeepsAnArc) {
    Play play(rate + ground + box({5, 0, 0}, {6, 1, 1}) + "travel = [9, 0, 0]\nspeed = 2\n" + hero("flyer") +
              "jump = { air_jumps = 0 }\n");
    play.intent.held.set(Button::slow);
    play.intent.held.set(Button::jump);
    EXPECT_NEAR(highest_in(play, 4), 1.2, 0.001);
    EXPECT_NEAR(play.happened(events::landed).at(0).time, 4 * 2 * std::sqrt(0.12), tick);
    EXPECT_NEAR(play.world.colliders()[0].position.x, 2, 1e-4);
    play.intent.held = {};
    play.step();
    EXPECT_EQ(play.world.time_scale(), 1);
}

TEST_P(Clocks, SlowCanSpareItsUserAndRunsOutWithItsEnergy) {
    Play play(rate + ground + hero("flyer") +
              "slow = { own_scale = 4, drain = 50 }\nenergy = { regen = 100, regen_delay = 0.2 }\n");
    play.intent.held.set(Button::slow);
    play.run(1);
    EXPECT_NEAR(play.world.time(), 0.25, 1e-5);
    EXPECT_NEAR(play.world.kept<Energy>(play.get())->value, 50, 0.01);
    play.run(1.1);
    play.run(2, [&] { ASSERT_EQ(play.world.time_scale(), 1) << "it must let go before it can slow again"; });
}

TEST_P(Clocks, SlowAtZeroStopsTheWorldUntilItIsLetGo) {
    Play play(rate + ground + hero("flyer", {0, 5, 0}) + "slow = { scale = 0 }\n");
    play.intent.held.set(Button::slow);
    play.run(1);
    EXPECT_EQ(play.at().y, 5);
    play.intent.held = {};
    EXPECT_TRUE(play.run_until("idle"));
}

TEST_P(Clocks, AZoneSlowsTheBodiesAndShotsInIt) {
    Play play(rate + ground + zone("slow", {-2, 0, -20}, {2, 3, -3}) + "time_scale = 0.1\n" + scout +
              "gun = { speed = 10 }\n");
    play.tap(Button::fire);
    play.intent.move = {0, 1};
    play.run(0.7);
    EXPECT_NEAR(play.get().moved.z / tick, -3, 1e-3);
    EXPECT_NEAR(play.world.rows<Projectiles>()[0].position.z, -3.4, 11 * tick);
    play.run(1);
    EXPECT_NEAR(play.get().moved.z / tick, -0.3, 1e-3);
}

TEST_P(Clocks, HitStopFreezesBothFightersAndKeepsTheirPresses) {
    Play play(rate + ground + scout + actor("foe", "dummy", {0, 0, -1}) + "health = { hit_stop = 0.2 }\n" +
              actor("other", "dummy", {5, 9, 0}));
    play.tap(Button::attack);
    while (play.happened(events::damaged, "foe").empty()) play.step();
    const double hit = play.time();
    const float other = play.at("other").y;
    play.intent.held.set(Button::jump);
    play.run(0.2, [&] { ASSERT_EQ(play.get().clock_rate + play.get("foe").clock_rate, 0); });
    EXPECT_LT(play.at("other").y, other - 1);
    play.step();
    EXPECT_NEAR(play.happened(events::jumped).at(0).time - hit, 0.2 + tick, 1e-5);
}

TEST_P(Clocks, APauseStopsEverythingEvenAHitStop) {
    Play play(rate + ground + hero("scout", {0, 9, 0}));
    play.give({{}, HitStop{0.5F}});
    play.give({{}, TimeScale{0}});
    play.step();
    const Vec3 place = play.at();
    play.run(2);
    play.give({{}, TimeScale{2}});
    play.run(0.5 + tick);
    EXPECT_EQ(play.at(), place);
    EXPECT_NEAR(play.world.time(), tick, 1e-6);
    play.step();
    EXPECT_EQ(play.world.time_scale(), 2);
}

TEST(ClockEffects, SetOneActorsScaleAndIgnoreNonsense) {
    Play play(ground + scout);
    for (const float scale : {0.5F, -1.0F, 11.0F, std::nanf("")}) {
        play.give({play.get().id, TimeScale{scale}});
        play.give({play.get().id, HitStop{std::nanf("")}});
        play.give({play.get().id, Stun{Bounds::infinity}});
        play.run(0.1);
        EXPECT_EQ(play.get().clock_rate, 0.5F);
        EXPECT_EQ(play.state(), "idle");
    }
}

}  // namespace
}  // namespace lunge::test
