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
    EXPECT_NEAR(length(play.at()), 1.2, 0.25);
    EXPECT_GT(std::min(play.at().x, play.at().z), 0) << "it comes back on the side that it came from";
}

// Where a player who starts in a checkpoint is, a few seconds after it dies.
Vec3 back_at(const std::string& level, Vec3 start) {
    Play play("fatal_height = -10\n" + level + hero("scout", start));
    play.step();
    play.give({play.get().id, Kill{}});
    play.run(4);
    EXPECT_EQ(play.happened(events::died).size(), 1U) << level;
    EXPECT_TRUE(play.get().alive && play.get().motor.grounded) << level;
    return play.at();
}

TEST(Checkpoints, NeverBringAPlayerBackInAFireOrOverAHole) {
    const std::string gate = zone("checkpoint", {-3, 0, -3}, {3, 3, 3});
    EXPECT_GT(back_at(ground + gate + zone("hazard", {-0.8F, 0, -0.8F}, {0.8F, 0.5F, 0.8F}), {0, 0, 2.5F}).z, 1.4);
    EXPECT_GT(back_at(box({-9, -1, 1.7F}, {9, 0, 9}) + box({-9, -1, -9}, {9, 0, -1.7F}) + gate, {0, 0, 2.5F}).z, 2);
    EXPECT_GT(back_at(ground + gate + zone("hazard", {-3, 0, -3}, {3, 0.2F, 2.7F}), {0, 0, 3.2F}).z, 3.3);
}

TEST(Checkpoints, OneThroughSeveralStoreysBringsAPlayerBackOnTheOneThatItWasOn) {
    const std::string tower = ground + box({-5, 2.9F, -5}, {5, 5.3F, 5}) + box({-5, 8, -5}, {5, 8.2F, 5}) +
                              zone("checkpoint", {-2, 0, -2}, {2, 11, 2});
    for (const float storey : {0.0F, 5.3F, 8.2F})
        EXPECT_LT(distance(back_at(tower, {1.5F, storey, 1}), up(storey)), 0.01);
}

TEST(Checkpoints, OneOverAPlatformWaitsForItAndOneWithNoPlaceGivesWayToTheStart) {
    const std::string gate = zone("checkpoint", {-1, 0, -1}, {1, 2, 1});
    Play waits("fatal_height = -10\n" + box({-1, -0.3F, -1}, {1, 0, 1}) + "travel = [12, 0, 0]\nspeed = 4\n" + gate +
               scout);
    waits.run(2);
    waits.give({waits.get().id, Kill{}});
    waits.run(4);
    ASSERT_EQ(waits.happened(events::respawned).size(), 1U);
    EXPECT_TRUE(waits.get().motor.grounded);

    Play falls("fatal_height = -10\n" + box({19, -1, -1}, {21, 0, 1}) + gate + hero("scout", {20, 0, 0}));
    falls.give({falls.get().id, Relocate{}});
    falls.run(4);
    EXPECT_EQ(falls.happened(events::died).size(), 1U);
    EXPECT_EQ(falls.at(), (Vec3{20, 0, 0}));
}

TEST_P(Zones, ThoseMetInOneTickCountInTheOrderOfContact) {
    for (const auto& [first, second] : {std::pair{"hazard", "goal"}, {"goal", "hazard"}}) {
        for (const std::string motion : {"", "spin = 5\n"}) {
            Play play(rate + zone(second, {-3, -21, -3}, {3, -20.2F, 3}) + zone(first, {-3, -20.1F, -3}, {3, -20, 3}) +
                      motion + scout);
            play.give({play.get().id, Impulse{up(-300)}});
            play.run(1);
            EXPECT_EQ(play.world.outcome(), first == std::string("goal") ? Outcome::won : Outcome::lost) << motion;
        }
    }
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
    EXPECT_NEAR(play.at().x, 2.1, 0.25);
}

TEST(Placement, NeitherATriggerNorAMarkerPutsAPlayerInASolidOrInLava) {
    Play sent(ground + box({4, 0, -3}, {9, 4, 3}) + scout + "[[trigger]]\nteleport = [5, 0, 0]\n");
    sent.run(0.5);
    EXPECT_LT(distance(sent.at(), {3.65F, 0, 0}), 0.01);
    ASSERT_EQ(sent.scene.warnings.size(), 1U);
    EXPECT_EQ(sent.scene.warnings[0].key, "trigger.teleport");

    for (const float half : {0.8F, 5.0F}) {
        Play thrown(ground + zone("hazard", {-half, 0, -10 - half}, {half, 0.1F, -10 + half}) + hero("shinobi"));
        thrown.tap(Button::teleport);
        thrown.run(1.5);
        EXPECT_TRUE(thrown.get().alive);
        EXPECT_EQ(thrown.happened(events::teleport_refused).size(), half > 1 ? 1U : 0U);
        EXPECT_NEAR(thrown.at().z, half > 1 ? 0 : -10, 2);
    }
}

}  // namespace
}  // namespace lunge::test
