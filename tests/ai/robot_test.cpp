#include <gtest/gtest.h>

#include "lunge/ai/debug.hpp"
#include "lunge/ai/rush.hpp"
#include "lunge/combat/laser.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

const std::string prey = hero("runner") + "health = { max = 100000 }\n";

std::string facing_prey(const std::string& kind, float away) {
    return actor("e", kind, {0, 0, away});
}

void hurt(Play& play, float amount) {
    play.give({play.get("e").id, Damage{amount, {}}});
    play.step();
}

template <class Holds>
bool run_till(Play& play, double seconds, Holds holds) {
    for (const double end = play.time() + seconds; !holds() && play.time() < end;) play.step();
    return holds();
}

SUITE_AT_EACH_RATE(Robot);

TEST_P(Robot, ASawbotStaysPressedAgainstItsTargetAndPushesNobody) {
    Play play(rate + ground + prey + facing_prey("sawbot", 9));
    play.run(8);
    const auto cuts = play.happened(events::damaged);
    ASSERT_GE(cuts.size(), 11U);
    EXPECT_NEAR(cuts[10].time - cuts[0].time, 5, tick);
    EXPECT_EQ(play.brain("e"), "attack");
    EXPECT_EQ(play.at(), Vec3{});
    EXPECT_LT(length(play.get("e").moved), 1e-4F);
}

TEST(Sawbot, CannotCutThroughASheet) {
    Play play(ground + box({-20, 0, 0.36F}, {20, 3, 0.36F}) + prey + facing_prey("sawbot", 0.72F) +
              "sight = { through_walls = true }\n");
    play.run(3);
    EXPECT_TRUE(play.happened(events::damaged).empty());
}

TEST_P(Robot, ADroneHoversHaltsChargesAndFallsWhenItDies) {
    Play play(rate + ground + prey + facing_prey("drone", 16));
    EXPECT_TRUE(play.scene.misplaced_actors(play.world).empty());
    ASSERT_TRUE(run_till(play, 4, [&] { return play.brain("e") == "attack"; }));
    const double halted = play.time();
    play.run(3, [&] { ASSERT_NEAR(play.at("e").y, 1, 0.02); });
    EXPECT_NEAR(play.at("e").z, 7.3, 0.2);
    EXPECT_NEAR(play.happened(events::fired, "e").at(0).time - halted, 1.5, 2 * tick);
    hurt(play, 20);
    play.run(1);
    EXPECT_EQ(play.at("e").y, 0);
}

TEST_P(Robot, ADroneDucksThroughALowDoorAndClimbsStairs) {
    const std::string wall =
        box({-20, 0, 11}, {-0.6F, 6, 11.2F}) + box({0.6F, 0, 11}, {20, 6, 11.2F}) + box({-1, 2, 11}, {1, 6, 11.2F});
    const std::string stairs = "[[stairs]]\nmin = [-2, 0, 3]\nmax = [2, 3, 8]\n" + box({-2, 0, -9}, {2, 3, 3});
    Play play(rate + ground + wall + stairs + hero("runner", {0, 3, -8}) + actor("e", "drone", {4, 0, 15}) +
              "sight = { through_walls = true, range = 50, lose_range = 50 }\n");
    play.run(7);
    EXPECT_NEAR(play.at("e").y, 4, 0.02);
    EXPECT_EQ(play.brain("e"), "attack");
}

TEST_P(Robot, TheBossWarnsThenBurnsAndIsThenWeak) {
    Play play(rate + ground + prey + facing_prey("boss", 15));
    ASSERT_TRUE(run_till(play, 4, [&] { return !play.happened(events::damaged).empty(); }));
    EXPECT_NEAR(play.time() - play.happened(events::laser_warned, "e").at(0).time, 1.2, 1.5 * tick);
    hurt(play, 10);
    ASSERT_TRUE(run_till(play, 2, [&] { return play.get("e").stun.running(); }));
    EXPECT_NEAR(play.at("e").z, 15, 0.2) << "it stands still to fire";
    hurt(play, 10);
    EXPECT_EQ(play.happened(events::damaged, "e").at(0).event.amount, 10);
    EXPECT_EQ(play.happened(events::damaged, "e").at(1).event.amount, 20);
}

TEST(Boss, ItsLaserIsDodgedByRunningAndStoppedByCover) {
    const std::string boss = facing_prey("boss", 14) + "move = { speed = 0 }\nsight = { through_walls = true }\n";
    Play running(ground + prey + boss);
    running.intent.move = {1, 0};
    running.run(3);
    EXPECT_EQ(running.happened(events::fired, "e").size(), 1U);
    EXPECT_TRUE(running.happened(events::damaged).empty());

    Play hiding(ground + box({-3, 5, 4}, {3, 10, 5}) + "door = 'shield'\ntravel = [0, -5, 0]\nspeed = 50\n" + prey +
                boss + "[[trigger]]\ntime = 0.8\nopen = ['shield']\n");
    hiding.run(8);
    EXPECT_EQ(hiding.happened(events::fired, "e").size(), 1U);
    EXPECT_TRUE(hiding.happened(events::damaged).empty());
}

TEST(Boss, BurnsMoreOftenAsItIsHurtAndStillWarnsForLongEnough) {
    Play play(ground + prey + facing_prey("boss", 14) + "move = { speed = 0 }\nrush = false\n");
    hurt(play, 201);
    ASSERT_TRUE(run_till(play, 12, [&] { return !play.happened(events::overheated, "e").empty(); }));
    EXPECT_EQ(play.happened(events::phase_began, "e").size(), 2U);
    const auto warnings = play.happened(events::laser_warned, "e");
    const auto burns = play.happened(events::fired, "e");
    ASSERT_EQ(burns.size(), 3U);
    for (std::size_t burn = 0; burn < burns.size(); ++burn) {
        EXPECT_GT(burns[burn].time - warnings[burn].time, 0.75);
        EXPECT_LT(burns[burn].time - warnings[burn].time, 1);
    }
}

TEST(Boss, SawsWhatIsNearButBurnsWhatItCannotReach) {
    Play near(ground + prey + facing_prey("boss", 4));
    near.run(3);
    EXPECT_TRUE(near.happened(events::fired, "e").empty());
    EXPECT_GE(near.happened(events::damaged).size(), 3U);

    Play perched(box({-9, -1, 2}, {9, 0, 9}) + box({-1, -1, -1}, {1, 0, 1}) + prey + facing_prey("boss", 4));
    perched.run(3);
    EXPECT_FALSE(perched.happened(events::fired, "e").empty());
    EXPECT_EQ(perched.at("e").y, 0);
}

// The player steps aside as the run begins.
Play dodged_rush(const std::string& level) {
    Play play(level + prey + facing_prey("boss", 10) + "laser = false\nrush = { from_phase = 1 }\n");
    run_till(play, 3, [&] { return play.world.active<Rush>(play.get("e")) != nullptr; });
    play.run(0.9);
    play.intent.move = {1, 0};
    play.run(0.6);
    play.intent.move = {};
    play.run(1.2);
    return play;
}

TEST(Boss, ARushEndsStunnedAtAWallButSafelyAtADrop) {
    const Play crash = dodged_rush(ground + box({-20, 0, -6}, {20, 5, -5}));
    EXPECT_EQ(crash.happened(events::crashed, "e").size(), 1U);
    EXPECT_TRUE(crash.get("e").stun.running() && crash.happened(events::damaged).empty());
    const Play brink = dodged_rush(box({-20, -1, -5}, {20, 0, 20}));
    EXPECT_FALSE(brink.get("e").stun.running());
    EXPECT_EQ(brink.at("e").y, 0);
}

TEST(DebugLines, ShowTheConeAsWallsCutItAndThePath) {
    Play play(ground + box({-20, 0, -3}, {20, 5, -2}) + prey + facing_prey("sawbot", 8));
    play.run(0.25);
    std::vector<DebugLine> lines;
    add_debug_lines(play.world, play.get("e"), lines);
    Bounds cone;
    for (const DebugLine& line : lines) {
        if (line.shows == DebugLine::Shows::sight) cone.include(line.to);
    }
    EXPECT_NEAR(cone.min.z, -2, 0.15);
    EXPECT_NEAR(cone.max.x, (play.at("e").z + 2) * tan_degrees(35), 0.2);
    const auto path = std::ranges::find(lines, DebugLine::Shows::path, &DebugLine::shows);
    ASSERT_NE(path, lines.end());
    EXPECT_LT(length(flat(path->to)), 0.1F);
}

}  // namespace
}  // namespace lunge::test
