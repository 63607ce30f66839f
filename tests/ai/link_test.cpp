#include <gtest/gtest.h>

#include "lunge/ai/navigator.hpp"
#include "lunge/replay/recorder.hpp"
#include "lunge/replay/replay.hpp"
#include "support/link_census.hpp"
#include "support/link_runs.hpp"
#include "support/rates.hpp"
#include "support/side_on.hpp"
#include "support/threads.hpp"

namespace lunge::test {
namespace {

std::string bait(Vec3 at) {
    return hero("scout", at) + "health = { max = 100000 }\n";
}

// The far side is so much higher.
std::string chasm(float gap, float higher = 0) {
    return box({-5, -1, -4}, {5, 0, 6}) + box({-5, -1 + std::min(0.0F, higher), -14 - gap}, {5, higher, -4 - gap});
}

const std::string nimble = "jump = { height = 1.2 }\nledge = {}\n";

bool is_hurt_within(Play& play, double seconds) {
    play.run(seconds);
    return !play.happened(events::damaged).empty();
}

std::span<const Link> links_in(const Play& play) {
    return links_of(play.world.rules(), play.get("e").kind);
}

SUITE_AT_EACH_RATE(Links);

TEST_P(Links, AGapIsJumpedOnlyByAKindThatCan) {
    for (const auto& [gap, jump, crosses] : {std::tuple{2.5F, "{ height = 1.2 }", true},
                                             {6.0F, "{ height = 1.2 }", false},
                                             {6.0F, "{ height = 3.5 }", true},
                                             {6.0F, "{ air_jumps = 2 }", true},
                                             {1.5F, "false", false}}) {
        Play play(rate + chasm(gap) + bait({0, 0, 3}) + actor("e", "ninja", {0, 0, -11 - gap}) + "jump = " + jump +
                  "\n");
        EXPECT_EQ(is_hurt_within(play, 10), crosses) << gap << " m with " << jump;
        EXPECT_EQ(links_in(play).empty(), !crosses);
        EXPECT_GT(play.at("e").y, -0.01);
    }
}

TEST_P(Links, ALedgeIsClimbedWithNoJumpInPosition) {
    Play play(rate + ground + box({-4, 0, -4}, {4, 2.2F, 4}) + bait({0, 2.2F, 0}) + actor("e", "ninja", {0, 0, -15}) +
              nimble);
    Vec3 last = play.at("e");
    play.run(8, [&] {
        ASSERT_LT(distance(std::exchange(last, play.at("e")), play.at("e")) *
                      static_cast<float>(play.world.rules().tick_rate()),
                  13);
    });
    EXPECT_EQ(play.happened(events::ledge_climbed, "e").size(), 1U);
    EXPECT_FALSE(play.happened(events::damaged).empty());
}

TEST_P(Links, AWalkerDropsNoFartherThanItMay) {
    for (const auto& [depth, tuning, drops] : {std::tuple{3.0F, "", true},
                                               {7.0F, "", false},
                                               {7.0F, "brain = { max_drop = 8 }\n", true},
                                               {3.0F, "brain = { links = false }\n", false}}) {
        Play play(rate + ground + box({-4, 0, -12}, {4, depth, -4}) + bait({0, 0, 3}) +
                  actor("e", "grunt", {0, depth, -9}) + tuning);
        EXPECT_EQ(is_hurt_within(play, 8), drops) << depth << " m " << tuning;
    }
}

TEST_P(Links, ADroneFliesOverAGapAndUpACliff) {
    Play play(rate + chasm(9, 6) + bait({0, 6, -20}) + actor("e", "drone", {0, 0, 3}) +
              "sight = { range = 40, lose_range = 40, through_walls = true }\nbrain = { attack_range = 3 }\n");
    play.run(14, [&] { ASSERT_GT(play.at("e").y, 0.5); });
    EXPECT_NEAR(play.at("e").y, 7, 0.1);
    EXPECT_FALSE(play.happened(events::damaged).empty());
}

TEST_P(Links, In2DItFollowsOverPitsUpLedgesAndDownAgain) {
    Play play(rate + side_on + slab({-8, -3}, {0, 0}) + slab({2.5F, -3}, {8, 0}) + slab({8, -3}, {12, 2.2F}) +
              slab({12, -3}, {20, -1}) + climber({17, -1}) + "health = { max = 100000 }\n" + foe("ninja", {-6, 0}) +
              nimble);
    EXPECT_TRUE(is_hurt_within(play, 12));
    EXPECT_EQ(play.happened(events::ledge_climbed, "e").size(), 1U);
}

TEST(Link, IsNotTakenIntoAHazardOrThroughADoor) {
    const std::string cliff =
        ground + box({-20, 0, -20}, {20, 3, -4}) + bait({0, 0, 10}) + actor("e", "grunt", {0, 3, -9});
    Play lava(cliff + zone("hazard", {-20, 0, -4}, {20, 0.2F, 2}));
    EXPECT_FALSE(is_hurt_within(lava, 8));
    EXPECT_TRUE(lava.get("e").alive);
    Play shut(cliff + "[[box]]\ndoor = 'd'\nmin = [-20, 3, -4]\nmax = [20, 6, -3.8]\ntravel = [0, 3, 0]\nspeed = 9\n");
    EXPECT_TRUE(links_in(shut).empty());
}

TEST(Link, APitIsNotWorthBeingNearerToWhatCannotBeReached) {
    Play play(ground + box({-20, 0, -20}, {20, 3, -4}) + box({-3, 0, 8}, {3, 4, 14}) + bait({0, 4, 11}) +
              actor("e", "grunt", {0, 3, -9}));
    EXPECT_FALSE(links_in(play).empty());
    play.run(8);
    EXPECT_NEAR(play.at("e").y, 3, 0.01);
}

TEST(Link, OneThatIsKnockedOffComesAgain) {
    Play play(ground + box({-5, 0, -4}, {5, 2, 6}) + box({-5, 0, -17}, {5, 2, -7}) + bait({0, 2, 3}) +
              actor("e", "ninja", {0, 2, -14}) + nimble);
    while (play.time() < 5 && play.get("e").motor.grounded) play.step();
    play.run(0.2);
    play.give({play.get("e").id, Impulse{{0, -6, -7}}});
    play.give({play.get("e").id, Stun{0.5F}});
    float lowest = 2;
    play.run(10, [&] { lowest = std::min(lowest, play.at("e").y); });
    EXPECT_LT(lowest, 0.01);
    EXPECT_FALSE(play.happened(events::damaged).empty());
}

TEST(Link, ACrowdCrossesWithNoneFalling) {
    std::string scene = chasm(2.5F) + bait({0, 0, 4});
    for (int index = 0; index < 8; ++index) {
        const auto [row, column] = std::div(index, 4);
        scene += actor("e" + std::to_string(index), "ninja",
                       {static_cast<float>(column) - 1.5F, 0, -12 - static_cast<float>(row)}) +
                 nimble;
    }
    Play play(scene);
    play.run(20);
    for (const Actor& actor : play.world.actors())
        EXPECT_TRUE(actor.alive && actor.position().z > -4) << actor.position().z;
}

TEST(Link, APlayerOnTheLandingIsJumpedPast) {
    Play play(chasm(2.5F) + bait({0, 0, -3.5F}) + actor("e", "ninja", {0, 0, -12}) + nimble);
    EXPECT_TRUE(is_hurt_within(play, 10));
    EXPECT_GT(play.at("e").y, -0.01);
}

TEST(Link, AreTheSameOnAnyThreadsAndInARecording) {
    Play play(chasm(2.5F, 1.8F) + bait({0, 1.8F, -12}) + actor("e", "ninja", {0, 0, 3}) + nimble);
    Threads threads(3);
    const Rules threaded = value_of(Rules::build(play.scene.setup, &threads));
    EXPECT_TRUE(
        std::ranges::equal(std::as_bytes(links_in(play)), std::as_bytes(links_of(threaded, play.get("e").kind))));
    const TempFolder folder;
    Recorder recorder = value_of(Recorder::to_file(folder.path() / "run", play.world));
    while (play.time() < 6) recorder.step(play.world);
    EXPECT_FALSE(recorder.finish());
    Replay replay = value_of(Replay::from_file(folder.path() / "run", standard_catalog()));
    while (!replay.done()) value_of(replay.step());
    EXPECT_EQ(replay.world().hash(), play.world.hash());
    EXPECT_NEAR(play.at("e").y, 1.8, 0.01);
}

TEST(LinkProperty, NoPlainDropJumpOrClimbIsMissingAtAnyHeightOfFloor) {
    for (int step = 0; step < 10; ++step) {
        const float y = 1.337F + 0.0027F * static_cast<float>(step);
        Scene scene = value_of(scene_from(box({-6, -1, -6}, {6, y, 6}) + box({-2, y, -2}, {2, y + 1.93F, 2}) +
                                          box({7.7F, -1, -3}, {12, y, 3}) + actor("e", "ninja", {4, y, 4}) + nimble));
        const KindId kind = scene.actors[0].spawn.kind;
        const LinkCensus census(value_of(Rules::build(scene.setup)), kind);
        EXPECT_GT(census.wanted, 12);
        EXPECT_EQ(census.missing.size(), 0U) << "with the floor at " << y;
        if (step > 0) continue;
        scene.setup.kinds[kind].parts.find<Brain>()->links = false;
        EXPECT_EQ(std::ssize(LinkCensus(value_of(Rules::build(scene.setup)), kind).missing), census.wanted);
    }
}

TEST(Flights, AFlyerPassesOverAFenceWithNoTop) {
    Play play(ground + box({-20, 0, -0.03F}, {20, 3.7F, 0.03F}) + bait({4, 0, 9}) + actor("e", "drone", {-3, 0, -7}) +
              "sight = { through_walls = true, fov = 360, range = 50, lose_range = 50 }\n");
    EXPECT_TRUE(is_hurt_within(play, 12));
    EXPECT_GT(play.at("e").z, 0);
}

TEST(LinkProperty, AmongRandomBlocksNearlyEveryCrossingIsCompleted) {
    LinkTally tally;
    Random random{7};
    for (int level = 0; level < 4; ++level) {
        std::string text = box({-12, -1, -12}, {12, 0, 12});
        for (int block = 0; block < 10; ++block) {
            const Vec3 corner{random.between(-11, 7), 0, random.between(-11, 7)};
            text +=
                box(corner, corner + Vec3{random.between(1.5F, 4), random.between(0.5F, 4), random.between(1.5F, 4)}) +
                "yaw = " + std::to_string(random.below(90)) + "\n";
        }
        Scene scene = value_of(
            scene_from(text + actor("e", level < 3 ? "ninja" : "drone", {0, 5, 0}) + (level < 3 ? nimble : "")));
        const KindId kind = scene.actors[0].spawn.kind;
        scene.setup.kinds[kind].parts.set(Errand{});
        const Rules rules = value_of(Rules::build(scene.setup));
        const auto walker = rules.systems().find<Navigator>()->by_kind[kind].navigation->make_pathfinder();
        for (int errand = 0; errand < 50; ++errand) run_an_errand(rules, kind, *walker, random, tally);
    }
    EXPECT_GE(tally.crossings, 180);
    EXPECT_GE(tally.completed, tally.crossings * 0.99);
    EXPECT_GE(tally.arrivals, tally.errands * 0.97);
}

}  // namespace
}  // namespace lunge::test
