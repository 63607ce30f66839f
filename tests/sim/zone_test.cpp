#include <gtest/gtest.h>

#include "lunge/combat/health.hpp"
#include "lunge/move/energy.hpp"
#include "lunge/replay/save.hpp"
#include "support/play.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

SUITE_AT_EACH_RATE(Zones);

TEST_P(Zones, ABodyAt200MetresASecondCannotSkipAThinOne) {
    for (int shift = 0; shift < 7; ++shift) {
        const float z = -30 - static_cast<float>(shift);
        for (const char* motion : {"", "travel = [0, 0, 20]\nspeed = 200\n", "spin = 1\naxis = [0, 0, 1]\n"}) {
            Play play(rate + zone("hazard", {-3, -9, z - 0.1F}, {3, 9, z}) + motion + scout);
            play.give({play.get().id, Impulse{{0, 0, -200}}});
            play.run(0.4);
            EXPECT_EQ(play.world.outcome(), Outcome::lost) << z << motion;
        }
    }
}

TEST_P(Zones, ABladeCutsAtAnySpeedButOnlyWhatItPasses) {
    for (const char* motion : {"spin = 3600\n", "spin = 100\naxis = [0, 0, 1]\n"}) {
        for (const float x : {3.2F, 3.45F}) {
            Play play(rate + ground + zone("hazard", {-3, 0.95F, -0.05F}, {3, 1.05F, 0.05F}) + motion +
                      "head_start = 0.425\n" + hero("scout", {x, 0, 0}));
            play.run(2);
            EXPECT_EQ(static_cast<bool>(play.get().alive), x > 3.35F) << motion;
        }
    }
}

TEST_P(Zones, APlayerComesBackWholeAtItsLastCheckpoint) {
    Play play(rate + ground + zone("checkpoint", {-1, 0, -2}, {1, 2, -1}) +
              zone("checkpoint", {-1, -3, -5}, {3, 1, -3}) + "yaw = 90\n" + zone("hazard", {-9, 0, -9}, {9, 1, -8}) +
              scout);
    play.intent.move = {0, 1};
    ASSERT_TRUE(play.run_until("dead"));
    play.intent.move = {};
    play.run(0.5 - 2 * tick);
    EXPECT_FALSE(play.get().alive);
    play.run(3 * tick);
    EXPECT_EQ(play.happened(events::respawned).size(), 1U);
    EXPECT_EQ(play.at(), (Vec3{1, 0, -4}));
    EXPECT_EQ(play.get().yaw, 90);
    EXPECT_EQ(play.world.kept<Health>(play.get())->value, 100);
    EXPECT_EQ(play.world.outcome(), Outcome::playing);
    EXPECT_EQ(play.happened(events::entered_zone).size(), 3U);
}

TEST(Checkpoints, AlsoSaveAPlayerWhoFallsAndDoNotSwapWhereTheyOverlap) {
    Play play("fatal_height = -5\n" + box({-1, -1, -1}, {1, 0, 1}) + zone("checkpoint", {-1, 0, -1}, {1, 2, 1}) +
              zone("checkpoint", {-1, 0, -1}, {1, 3, 1}) + scout);
    play.run(1);
    EXPECT_EQ(play.happened(events::entered_zone).size(), 1U);
    play.intent.move = {0, 1};
    ASSERT_TRUE(play.run_until("dead"));
    EXPECT_NEAR(play.at().y, -5.3, 0.4);
    play.intent.move = {};
    EXPECT_TRUE(play.run_until("idle"));
}

TEST(Checkpoints, NeverBringAPlayerBackInsideAStatue) {
    Play play(ground + box({-0.6F, 0, -0.6F}, {0.6F, 3, 0.6F}) + zone("checkpoint", {-2, 0, -2}, {2, 2, 2}) +
              hero("scout", {2, 0, 2}));
    play.give({play.get().id, Kill{}});
    play.run(1);
    EXPECT_EQ(play.at(), (Vec3{0, 0, 1.6F}));
}

TEST(Pickups, AreTakenOnceByAPlayerAndRewindAndSave) {
    Play play(ground + zone("pickup", {-1, 0, -3}, {1, 2, -2}) + "health = 30\nenergy = 10\n" + hero("runner") +
              "energy = { regen = 0 }\n" + actor("bystander", "dummy", {0.9F, 0, -2.5F}));
    play.give({play.get().id, Damage{50, {}}});
    play.intent.pitch = 80;
    play.tap(Button::grapple);
    Snapshot before;
    play.world.snapshot(before);
    play.intent.move = {0, 1};
    play.run(2);
    ASSERT_EQ(play.happened(events::collected).size(), 1U);
    EXPECT_EQ(play.happened(events::collected)[0].event.position, (Vec3{0, 1, -2.5F}));
    EXPECT_EQ(play.world.kept<Health>(play.get())->value, 80);
    EXPECT_EQ(play.world.kept<Energy>(play.get())->value, 85);

    const std::vector<std::byte> save = value_of(save_to_bytes(play.world));
    play.world.restore(before);
    EXPECT_FALSE(play.world.is_taken(0));
    value_of(load_from_bytes(play.world, save));
    EXPECT_TRUE(play.world.is_taken(0));
}

TEST(Zones, ACheckpointBringsAPlayerBackBesideAPillarThatIsAsDeepAsItIs) {
    Play play(ground + hero("scout", {4, 0, 0}) + zone("checkpoint", {-5, 0, -1}, {5, 2, 1}) +
              box({-1.5F, 0, -3}, {1.5F, 6, 3}));
    play.step();
    play.give({play.get().id, Kill{}});
    play.run(1);
    EXPECT_TRUE(play.get().alive);
    EXPECT_NEAR(std::abs(play.at().x), 4, 0.01);
}

}  // namespace
}  // namespace lunge::test
