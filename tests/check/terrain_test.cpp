#include "checking.hpp"
#include "support/side_on.hpp"

namespace lunge::test {
namespace {

// Two banks with a canal between them, and a wall over it that leaves a passage so long along the bottom.
std::string sump(float length) {
    const float end = -8 - length;
    return box({-3, -6, -3}, {3, 0.3F, 2}) + box({-3, -7, end - 5}, {3, -6, -3}) +
           box({-3, -6, end - 9}, {3, 0.3F, end - 5}) + box({-30, -3.5F, end}, {30, 6, -8}) +
           box({-4, -6, end - 5}, {-3, 6, -3}) + box({3, -6, end - 5}, {4, 6, -3}) +
           zone("water", {-3, -6, end - 5}, {3, 0, -3}) + zone("goal", {-3, 0.3F, end - 9}, {3, 2, end - 8}) +
           hero("scout", {0, 0.3F, 0});
}

TEST(CheckTerrain, DivesUnderAWallIfItsBreathLasts) {
    const std::string swimmer = "swim = { breath = 7, drown_damage = 1000 }\n";
    const CheckReport report = brisk_check_of(sump(6) + swimmer + zone("pickup", {2, -6, -4}, {2.5F, -5.5F, -3.5F}));
    EXPECT_TRUE(report.completable);
    EXPECT_THAT(faults_in(report), ElementsAre());
    EXPECT_FALSE(is_won_at_a_glance(sump(24) + swimmer));
}

TEST(CheckTerrain, FliesThroughAWindowIfItFits) {
    const auto vault = [](float window) {
        return box({4, -1, 8}, {8, 0, 12}) + box({-6, -6, -9}, {6, 9, -8.8F}) + box({-6, -6, -9}, {-5.8F, 9, 0}) +
               box({5.8F, -6, -9}, {6, 9, 0}) + box({-6, -6, -9}, {6, -5.8F, 0}) + box({-6, 8.8F, -9}, {6, 9, 0}) +
               box({-6, -6, -0.1F}, {6, 5, 0.1F}) + box({-6, 7, -0.1F}, {6, 9, 0.1F}) +
               box({-6, 5, -0.1F}, {1, 7, 0.1F}) + box({1 + window, 5, -0.1F}, {6, 7, 0.1F}) +
               zone("goal", {-4, -3, -7}, {-3, -2, -6}) + hero("scout", {6, 0, 10}) + "fly = {}\n";
    };
    const CheckReport report = brisk_check_of(vault(0.9F));
    EXPECT_TRUE(report.completable);
    EXPECT_THAT(faults_in(report), ElementsAre());
    EXPECT_FALSE(is_won_at_a_glance(vault(0.6F)));
}

TEST(CheckTerrain, CatchesItsBreathInAnAirPocket) {
    const std::string tunnel = side_on + slab({-4, -6}, {2, 0.3F}) + slab({2, -7}, {34, -6}) +
                               slab({34, -6}, {40, 0.3F}) + slab({5, -3}, {16, 9}) + slab({16, 2}, {19, 9}) +
                               slab({19, -3}, {30, 9}) + slab({2, -6}, {34, 0}, "zone") + "type = 'water'\n" +
                               slab({38, 0}, {40, 2}, "zone") +
                               "type = 'goal'\n[player]\nkind = 'scout'\nat = [0, 0.3]\n";
    EXPECT_TRUE(brisk_check_of(tunnel + "swim = { breath = 8, drown_damage = 1000 }\n").completable);
}

TEST(CheckTerrain, OnlyAPoolWithNoWayOutIsAPit) {
    const auto pool = [](float surface) {
        return box({-3, -8, -4}, {3, 0, 2}) + box({-4, -9, 2}, {4, -8, 7}) + box({-4, -8, 2}, {-3, 9, 7}) +
               box({3, -8, 2}, {4, 9, 7}) + box({-4, -8, 7}, {4, 9, 8}) + zone("water", {-3, -8, 2}, {3, surface, 7}) +
               zone("goal", {-3, 0, -4}, {3, 2, -3}) + scout + "swim = {}\nladder = {}\n";
    };
    EXPECT_THAT(faults_in(brisk_check_of(pool(-0.4F))), ElementsAre());
    EXPECT_THAT(faults_in(brisk_check_of(pool(-5) + zone("ladder", {1, -7, 2}, {2, 0, 2.3F}))), ElementsAre());
    EXPECT_THAT(faults_in(brisk_check_of(pool(-5), 12'000)), ElementsAre(Fault::pit));
}

TEST(CheckTerrain, ClimbsUpALadderForAKeyAndDownAnotherPastAHazard) {
    const std::string tower = box({-9, -1, -9}, {9, 0, 4}) + box({3, 0, -8}, {7, 7.3F, -4}) +
                              zone("pickup", {6, 7.3F, -8}, {7, 8, -7}) + "give = { key = 1 }\n" +
                              "[[trigger]]\nmin = [-9, 0, 2]\nmax = [-7, 2, 4]\nhas = { key = 1 }\noutcome = 'won'\n" +
                              scout + "ladder = {}\n";
    EXPECT_THAT(faults_in(brisk_check_of(tower + zone("ladder", {2.7F, 0, -6.4F}, {3, 7.3F, -5.6F}))), ElementsAre());
    const std::string cliff = box({-3, -12, -3}, {3, 0, 2}) + zone("hazard", {-30, -14, -30}, {30, -11, 30}) +
                              zone("goal", {-0.2F, -8, -3.2F}, {0.2F, -7.5F, -3}) +
                              zone("ladder", {-0.4F, -9, -3.3F}, {0.4F, 0, -3}) + scout + "ladder = {}\n";
    EXPECT_TRUE(brisk_check_of(cliff).completable);
}

TEST(CheckTerrain, SteersFromALaunchPadToALedgeAndBackWithAKey) {
    const std::string yard = box({-6, -1, -6}, {6, 0, 6}) + box({6, 9, -12}, {9, 10, -9}) + scout +
                             zone("pickup", {7, 10, -11}, {8, 11, -10}) + "give = { key = 1 }\n" +
                             "[[trigger]]\nmin = [-6, 0, 4]\nmax = [-4, 2, 6]\nhas = { key = 1 }\noutcome = 'won'\n";
    EXPECT_TRUE(
        brisk_check_of(yard + zone("launch", {3, 0, -5}, {4, 0.2F, -4}) + "velocity = [0, 23, 0]\n").completable);
}

TEST(CheckTerrain, KeepsToAPathOfIceAndJumpsFromABelt) {
    const std::string ice = "friction = 0.04\n";
    EXPECT_TRUE(brisk_check_of(box({-0.6F, -1, -12}, {0.6F, 0, 1}) + ice + box({0.6F, -1, -12}, {12, 0, -10.8F}) + ice +
                               box({10.8F, -1, -24}, {12, 0, -12}) + ice + zone("goal", {10.8F, 0, -24}, {12, 2, -23}) +
                               scout)
                    .completable);
    const std::string beyond = box({-2, -1, -19}, {2, 0, -15}) + zone("goal", {-2, 0, -19}, {2, 2, -18}) + scout;
    EXPECT_TRUE(brisk_check_of(beyond + box({-2, -1, -8}, {2, 0, 2}) + "conveyor = [0, 0, -5]\n").completable);
}

TEST(CheckTerrain, RunsAlongAWallAndSlidesUnderABar) {
    const std::string gap = box({-3, -1, -4}, {3, 0, 4}) + box({3, -5, -20}, {4, 6, 4}) +
                            box({-3, -1, -20}, {3, 0, -13}) + zone("goal", {-3, 0, -20}, {3, 2, -19}) + scout;
    EXPECT_TRUE(brisk_check_of(gap + "wall_run = {}\n").completable);
    const std::string bar = box({-2, -1, -14}, {2, 0, 2}) + box({-25, 1.25F, -9}, {25, 6, -7}) +
                            zone("goal", {-2, 0, -14}, {2, 2, -13}) + scout + "crouch = false\n";
    EXPECT_FALSE(is_won_at_a_glance(bar));
    EXPECT_TRUE(brisk_check_of(bar + "slide = {}\n").completable);
}

}  // namespace
}  // namespace lunge::test
