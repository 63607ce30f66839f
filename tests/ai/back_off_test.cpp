#include "support/tactics.hpp"

namespace lunge::test {
namespace {

std::string walker_at(float speed) {
    return hero("scout", {0, 0, 10}) + unkillable + "move = { speed = " + std::to_string(speed) + " }\n";
}

const std::string wary_gunner = actor("e", "gunner", {0, 0, 2}) + plain_sight +
                                "brain = { idle = 'stand', keep_distance = 6 }\ngun = { rate = 2 }\n";

// The player walks straight at it. Returns the least distance between them.
float press_on(Play& play, double seconds) {
    float least = Bounds::infinity;
    play.run(seconds, [&] {
        const Vec3 line = play.at("e") - play.at();
        play.intent.move = {0, length(line) > 2 ? 1.0F : 0.0F};
        play.intent.yaw = yaw_of(line);
        least = std::min(least, length(line));
        ASSERT_GT(play.at("e").y, -0.1F);
    });
    return least;
}

using BackingOff = AtEachRate;
INSTANTIATE_TEST_SUITE_P(Rate, BackingOff, testing::Values(20, 60, 240));

TEST_P(BackingOff, KeepsItsDistanceAtItsPursuersPaceWhileItShoots) {
    for (const float speed : {1.0F, 2.9F}) {
        Play play(rate + ground + walker_at(speed) + wary_gunner);
        EXPECT_GT(press_on(play, 4), 5.9F);
        play.run(2, [&] {
            ASSERT_NEAR(length(play.get("e").motor.velocity), speed, 0.2F);
            ASSERT_EQ(play.brain("e"), "attack");
        });
        EXPECT_GE(hits_by(play, "e"), 10);
        play.intent.move = {};
        play.run(1);
        play.run(2, [&] { ASSERT_LT(length(play.get("e").motor.velocity), 0.05F); });
    }
}

TEST_P(BackingOff, GoesRoundAWall) {
    Play play(rate + ground + box({-3, 0, -2}, {2, 3, -1.7F}) + "yaw = 10\n" + walker_at(1.5F) + wary_gunner);
    EXPECT_GT(press_on(play, 9), 4);
    EXPECT_LT(play.at("e").z, -3);
}

TEST_P(BackingOff, StandsAndFightsAtAnEdge) {
    Play play(rate + box({-1.5F, -1, -3}, {1.5F, 0, 15}) + box({-20, -3, -20}, {20, -2, 20}) + walker_at(2) +
              wary_gunner);
    press_on(play, 7);
    play.intent.move = {};
    const Vec3 corner = play.at("e");
    const int hits = hits_by(play, "e");
    EXPECT_LT(corner.z, -2);
    EXPECT_THAT(reasons_given(play, "e", 3), testing::HasSubstr("cornered"));
    EXPECT_LT(distance(play.at("e"), corner), 0.3F);
    EXPECT_GE(hits_by(play, "e") - hits, 5);
}

TEST_P(BackingOff, AWeaponThatRootsItIsUsedBetweenRuns) {
    Play play(rate + ground + walker_at(2) + actor("e", "gunner", {0, 0, 7}) +
              "brain = { idle = 'stand', keep_distance = 6 }\n" +
              "gun = false\nattacks.shell = { button = 'fire', shot = {} }\n");
    press_on(play, 8);
    EXPECT_LT(play.at("e").z, -6);
    EXPECT_GE(hits_by(play, "e"), 2);
}

TEST_P(BackingOff, TheLeastRangeOfItsAttacksDoesTheSameAtFullSpeedAndIn2D) {
    Play play(rate + "dimensions = 2\nbox = [{ min = [-30, -1], max = [30, 0] }]\n" +
              "player = { kind = 'climber', at = [0, 0] }\n[[actor]]\nname = 'e'\nkind = 'gunner'\nat = [2, 0]\n" +
              "gun = false\nattacks.shell = { button = 'fire', range = [8, 12], shot = {} }\n");
    play.run(1);
    EXPECT_NEAR(play.get("e").motor.velocity.x, 3, 0.01F);
    play.run(3);
    EXPECT_NEAR(play.at("e").x, 8.4F, 0.4F);
    EXPECT_GE(hits_by(play, "e"), 1);
}

TEST(BackOff, AFlyerBacksOutOverTheVoid) {
    Play play(box({-1.5F, -1, 1}, {1.5F, 0, 15}) + walker_at(2) + wary_gunner + "fly = {}\n");
    play.intent.move = {0, 1};
    play.run(4, [&] { ASSERT_GT(distance(play.at(), play.at("e")), 5.8F); });
    EXPECT_LT(play.at("e").z, -2);
    EXPECT_GE(hits_by(play, "e"), 5);
}

TEST(BackOff, WithNoRoomItFiresFromInsideItsLeastRange) {
    Play play(box({-1, -1, 7}, {1, 0, 11}) + walker_at(1) + actor("e", "gunner", {0, 0, 7.6F}) +
              "gun = false\nattacks.shell = { button = 'fire', range = [8, 12], shot = {} }\n");
    play.run(3);
    EXPECT_GE(hits_by(play, "e"), 2);
}

TEST(BackOff, ItStaysWhereItCanSee) {
    Play play(ground + walker_at(1) + actor("e", "gunner", {0, 0, 2}) + "brain = { keep_distance = 18 }\n");
    play.run(4);
    play.run(8, [&] { ASSERT_EQ(play.brain("e"), "attack"); });
}

TEST(BackOff, ADistanceBeyondItsAttackRangeRaisesThat) {
    Play play(ground + walker_at(1) + actor("e", "gunner", {0, 0, 2}) + plain_sight +
              "brain = { idle = 'stand', keep_distance = 14 }\n");
    play.run(6);
    EXPECT_NEAR(distance(play.at(), play.at("e")), 14.4F, 0.4F);
    EXPECT_EQ(play.brain("e"), "attack");
}

}  // namespace
}  // namespace lunge::test
