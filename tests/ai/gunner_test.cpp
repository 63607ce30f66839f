#include <gtest/gtest.h>

#include "lunge/ai/senses.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

const std::string tough_scout = scout + "health = { max = 100000 }\n";
const std::string rooted = "move = { speed = 0, turn_speed = 0 }\n";
const std::string standing = "brain = { idle = 'stand' }\n";

bool sees(const Play& play) {
    return static_cast<bool>(play.world.kept<Sight>(play.get("g"))->target);
}

TEST(Sight, GainsAtItsRangeAndLosesFartherOut) {
    Play play(ground + scout + actor("g", "gunner", {0, 0, -18}) + rooted);
    play.intent.move = {0, 1};
    while (!sees(play) && play.time() < 9) play.step();
    EXPECT_NEAR(distance(play.at(), play.at("g")), 15, 0.11F);
    EXPECT_EQ(play.brain("g"), "chase");
    play.intent.move = {0, -1};
    while (sees(play) && play.time() < 9) play.step();
    EXPECT_NEAR(distance(play.at(), play.at("g")), 16, 0.11F);
    EXPECT_EQ(play.brain("g"), "wander");
}

TEST(Sight, NeedsTheConeUnlessNearAndAClearLine) {
    const auto seen_from = [](float yaw, float away, const std::string& cover = "") {
        Play play(ground + cover + scout + actor("g", "gunner", direction_of(yaw) * -away) + rooted +
                  "sight = { fov = 90, near = 2, through_walls = false, interval = 0.2 }\n");
        play.run(0.22);
        return sees(play);
    };
    EXPECT_TRUE(seen_from(43, 8));
    EXPECT_FALSE(seen_from(47, 8));
    EXPECT_TRUE(seen_from(180, 1.9F));
    EXPECT_FALSE(seen_from(0, 8, box({-2, 0, 4}, {0, 3, 4.1F}) + box({0, 0, 4}, {2, 3, 4.1F})));
}

TEST(Sight, IgnoresFriendsAndDummies) {
    Play play(ground + actor("g", "gunner", {}) + actor("friend", "gunner", {3, 0, 0}) +
              actor("d", "dummy", {-3, 0, 0}));
    play.run(1);
    EXPECT_FALSE(sees(play));
}

TEST(Gunner, WandersAboutAnIslandAndNeverLeavesIt) {
    Play play(box({-4, -1, -4}, {4, 0, 4}) + box({-1, 0, -1}, {1, 2, 1}) + actor("g", "gunner", {3, 0, 3}));
    float travelled = 0;
    play.run(60, [&] {
        travelled += length(play.get("g").moved);
        ASSERT_EQ(play.at("g").y, 0);
    });
    EXPECT_GT(travelled, 60);
}

TEST(Gunner, KeepsNearItsPostWhenGivenARadius) {
    Play play(ground + actor("g", "gunner", {}) + "brain = { wander_radius = 4 }\n");
    float farthest = 0;
    play.run(60, [&] { farthest = std::max(farthest, length(play.at("g"))); });
    EXPECT_NEAR(farthest, 3.8F, 0.5F);
}

TEST(Gunner, ChasesStopsAndShootsUntilItsTargetIsDead) {
    Play play(ground + scout + "health = { max = 15 }\n" + actor("g", "gunner", {9, 0, -11}));
    play.run(2.5);
    EXPECT_EQ(play.brain("g"), "attack");
    const Vec3 stand = play.at("g");
    EXPECT_NEAR(length(stand), 9.5F, 0.5F);
    play.run(3, [&] { ASSERT_EQ(play.at("g"), stand); });
    play.run(6);
    EXPECT_EQ(play.happened(events::fired, "g").size(), 3U);
    EXPECT_EQ(play.world.outcome(), Outcome::lost);
    EXPECT_EQ(play.brain("g"), "wander");
}

TEST(Gunner, SwingsOnlyWhereASwingLands) {
    Play armed(ground + tough_scout + actor("g", "gunner", {0, 0, -9}) + "melee = {}\n");
    armed.run(5);
    EXPECT_EQ(armed.happened(events::fired, "g").size(), 3U);
    EXPECT_TRUE(armed.happened(events::swung, "g").empty());
    Play unarmed(ground + tough_scout + actor("g", "gunner", {0, 0, -9}) + "melee = {}\ngun = false\n");
    unarmed.run(5.2);
    EXPECT_GE(unarmed.happened(events::damaged).size(), 4U);
    EXPECT_LE(unarmed.happened(events::swung, "g").size(), unarmed.happened(events::damaged).size() + 1);
}

TEST(Gunner, DoesNotFireWhileFacingAway) {
    Play play(ground + scout + actor("g", "gunner", {0, 0, -5}) + rooted);
    play.run(3);
    EXPECT_TRUE(sees(play));
    EXPECT_TRUE(play.happened(events::fired, "g").empty());
}

TEST(Gunner, GoesRoundAWallAndWastesNoShotOnIt) {
    Play play(ground + box({-6, 0, -4.1F}, {6, 4, -4}) + tough_scout + actor("g", "gunner", {0.3F, 0, -8}));
    play.run(10);
    EXPECT_GE(play.happened(events::damaged).size(), 3U);
    EXPECT_TRUE(play.happened(events::struck, "g").empty());
}

TEST(Gunner, TakesTheStairsToATargetOverhead) {
    Play play(ground + box({-5, 2.8F, -5}, {5, 3, 5}) + "[[stairs]]\nmin = [5, 0, -1]\nmax = [10, 3, 1]\nup = '-x'\n" +
              "[player]\nkind = 'scout'\nat = [0, 3, 0]\n" + actor("g", "gunner", {0.3F, 0, 0}) +
              "brain = { attack_range = 4 }\n");
    play.run(12);
    EXPECT_NEAR(play.happened(events::fired, "g").at(0).event.position.y, 4.6F, 0.01F);
}

TEST(Gunner, WaitsQuietlyAtTheEdgeOfAGapThatItCannotCross) {
    Play play(box({-5, -1, -1}, {5, 0, 5}) + box({-5, -1, -14}, {5, 0, -5}) + scout +
              actor("g", "gunner", {3, 0, -13}) + "brain = { attack_range = 2 }\nmove = { speed = 8 }\n");
    play.run(3);
    const Vec3 stand = play.at("g");
    EXPECT_LT(distance(stand, {0, 0, -5.4F}), 0.4F);
    play.run(2, [&] { ASSERT_EQ(play.at("g"), stand); });
}

TEST(Gunner, SeveralGetThroughADoorAndPastThoseWhoHaveStopped) {
    std::string scene = ground + box({-20, 0, -8.2F}, {3, 4, -8}) + box({4.4F, 0, -8.2F}, {20, 4, -8}) + tough_scout;
    for (int i = 0; i < 6; ++i) {
        scene +=
            actor(std::to_string(i), "gunner", {static_cast<float>(i - 3), 0, -12}) + "brain = { attack_range = 4 }\n";
    }
    Play play(scene);
    play.run(15);
    for (int i = 0; i < 6; ++i) {
        EXPECT_EQ(play.brain(std::to_string(i)), "attack") << i;
        EXPECT_TRUE(play.happened(events::damaged, std::to_string(i)).empty());
    }
}

TEST(Gunner, SearchesWhereItLastSawItsTargetAndThenGivesUp) {
    Play play(ground + box({1.5F, 0, -1.2F}, {20, 4, -1}) + scout + "move = { speed = 14 }\n" +
              actor("g", "gunner", {0, 0, -7}) +
              "sight = { through_walls = false, memory = 3, range = 8, lose_range = 9 }\nbrain = { idle = 'stand', "
              "attack_range = 1 }\n");
    play.intent.move = {1, 0};
    play.run(1.2);
    play.intent.move = {};
    EXPECT_EQ(play.brain("g"), "search");
    play.run(3);
    EXPECT_EQ(play.brain("g"), "idle");
    EXPECT_LT(distance(play.at("g"), {1.7F, 0, 0}), 1.3F);
}

TEST(Hearing, APulseDrawsThoseInRangeToWhereItWasForThreeSeconds) {
    const std::string blind = "sight = false\n" + standing;
    Play play(ground + scout + actor("g", "gunner", {0, 0, -19}) + blind + actor("far", "gunner", {15, 0, 15}) + blind);
    play.tap(Button::pulse);
    play.intent.move = {1, 0};
    play.run(2.9);
    EXPECT_EQ(play.brain("g"), "search");
    EXPECT_EQ(play.brain("far"), "idle");
    EXPECT_LT(distance(play.at("g"), {0, 0, -10.4F}), 0.2F);
    play.run(0.2);
    EXPECT_EQ(play.brain("g"), "idle");
}

TEST(Hearing, ASprintIsHeardWhereAWalkIsNot) {
    for (const bool sprinting : {false, true}) {
        Play play(ground + scout + "footsteps = { walk_noise = 2 }\n" + actor("g", "gunner", {0, 0, 6}) +
                  "sight = false\n" + standing);
        play.intent.move = {1, 0};
        play.intent.held.set(Button::sprint, sprinting);
        play.run(1);
        EXPECT_FALSE(play.happened(events::stepped).empty());
        EXPECT_EQ(play.brain("g"), sprinting ? "search" : "idle");
    }
}

TEST(Roamer, RunsAndJumpsAboutOnceInTwoSeconds) {
    Play play(box({-900, -1, -900}, {900, 0, 900}) + actor("r", "roamer", {}));
    float travelled = 0;
    play.run(400, [&] { travelled += length(flat(play.get("r").moved)); });
    EXPECT_NEAR(travelled / 400, 5.4F, 0.6F);
    EXPECT_NEAR(static_cast<double>(play.happened(events::jumped, "r").size()), 200, 35);
}

}  // namespace
}  // namespace lunge::test
