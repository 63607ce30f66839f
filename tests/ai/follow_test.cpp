#include "lunge/ai/follow.hpp"

#include <gmock/gmock.h>

#include "lunge/ai/brain.hpp"
#include "support/rates.hpp"
#include "support/side_on.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

std::string companion(Vec3 at, const std::string& follow = "", const std::string& name = "ally") {
    return actor(name, "ninja", at) + "team = 'players'\nfollow = {" + follow + "}\n";
}
std::string companion_2d(Vec2 at, const std::string& name = "ally") {
    return foe("ninja", at, name) + "team = 'players'\nfollow = {}\nmove = { sprint_speed = 9 }\n";
}
const std::string wide_yard = box({-14, -1, -33}, {14, 0, 14});

float gap_to_ally(const Play& play, const std::string& name = "ally") {
    return distance(play.at(), play.at(name));
}

std::string reasons_of(Play& play, const std::string& name, double seconds = 0.3) {
    std::string text;
    play.world.watch(play.get(name).id);
    play.run(seconds, [&] {
        for (const Reason& reason : play.world.reasons()) text += reason.text + "\n";
    });
    return text;
}

// Returns the seconds that it took.
double lead_to(Play& play, Vec3 place) {
    const double start = play.time();
    while (length(flat(place - play.at())) > 0.2F && play.time() < start + 20) {
        play.intent = {.move = {0, 1}, .yaw = yaw_of(place - play.at())};
        play.step();
    }
    play.intent.move = {};
    return play.time() - start;
}

void expect_at_rest(Play& play, const std::string& name = "ally") {
    const Vec3 before = play.at(name);
    float farthest = 0;
    play.run(1.5, [&] { farthest = std::max(farthest, distance(play.at(name), before)); });
    EXPECT_LT(farthest, 1e-3F) << name;
}

using Following = AtEachRate;
INSTANTIATE_TEST_SUITE_P(Rate, Following, testing::Values(20, 60, 240));

TEST_P(Following, ItMatchesAnySpeedWithoutAStutterAndSprintsIfItMust) {
    for (const float speed : {0.6F, 2.0F, 4.9F, 8.0F}) {
        Play play(rate + box({-5, -1, -15}, {5, 0, 45}) + hero("runner", {0, 0, 40}) + "move = { speed = 8 }\n" +
                  companion({1, 0, 43}) + "move = { sprint_speed = 9.5 }\n");
        play.intent.move = {0, speed / 8};
        play.run(3);
        play.run(3, [&] {
            ASSERT_GT(play.at("ally").x, 1) << "it must not hide its player from a camera";
            ASSERT_NEAR(length(play.get("ally").motor.velocity), speed, 0.1) << play.time();
            ASSERT_LT(gap_to_ally(play), 3);
            ASSERT_EQ(play.brain("ally"), "follow");
        });
        play.intent.move = {};
        play.run(2);
        EXPECT_GT(gap_to_ally(play), 1.2F);
        expect_at_rest(play);
    }
}

TEST_P(Following, InTheOpenItStepsAsideBeforeItsPlayerArrives) {
    Play play(rate + wide_yard + scout + companion({0, 0, -2.6F}));
    play.run(1);
    play.intent.move = {0, 1};
    play.run(2, [&] { ASSERT_GT(gap_to_ally(play), 0.8F); });
}

TEST_P(Following, APlayerLeavesADeadEndThatIsFullOfAlliesAtFullSpeed) {
    std::string scene = rate + box({-5, -1, -13}, {5, 0, 9}) + box({-3, 0, -12}, {-0.5F, 3, 0}) +
                        box({0.5F, 0, -12}, {3, 3, 0}) + box({-3, 0, -13}, {3, 3, -12}) + hero("scout", {0, 0, 3});
    for (const int index : {0, 1, 2})
        scene += companion({static_cast<float>(index), 0, 5}, "", "a" + std::to_string(index));
    Play play(scene);
    lead_to(play, {0, 0, -11.3F});
    play.run(3);
    const Vec3 rest = play.at();
    for (const char* name : {"a0", "a1", "a2"}) {
        EXPECT_LT(play.at(name).z, -4);
        expect_at_rest(play, name);
    }
    EXPECT_EQ(play.at(), rest);
    EXPECT_LT(lead_to(play, {0, 0, 5}), 16.3 / 3 + 0.15);
    play.run(5);
    for (const char* name : {"a0", "a1", "a2"}) EXPECT_LT(gap_to_ally(play, name), 4.5F) << name;
}

TEST_P(Following, In2dItsPlayerWalksThroughItAndSeveralKeepInFile) {
    Play play(rate + strip + climber() + companion_2d({4, 0}, "a") + companion_2d({4, 0}, "b"));
    play.run(2);
    play.intent.move = {1, 0};
    play.run(0.3);
    play.run(2.5, [&] { ASSERT_NEAR(play.velocity().x, 8, 1e-3); });
    play.intent.move = {};
    play.run(3);
    EXPECT_GT(distance(play.at("a"), play.at("b")), 0.8F);
    for (const char* name : {"a", "b"}) {
        EXPECT_THAT(gap_to_ally(play, name), testing::AllOf(testing::Gt(0.8F), testing::Lt(3.6F)));
        expect_at_rest(play, name);
    }
}

TEST(Follow, ItNeverRestsInADoorwayOfAnyWidthOrAngle) {
    Random random{5};
    for (int trial = 0; trial < 12; ++trial) {
        const float half = random.between(0.55F, 0.9F);
        const float thick = random.between(0.1F, 0.5F);
        const float yaw = random.between(0, 360);
        Scene scene = value_of(
            scene_from(ground + box({-15, 0, -thick}, {-half, 3, thick}) + box({half, 0, -thick}, {15, 3, thick}) +
                       hero("scout", turned({0, 0, 3}, yaw)) + companion(turned({0.5F, 0, 5}, yaw))));
        for (Triangle& triangle : scene.setup.level.triangles) {
            for (Vec3* corner : {&triangle.a, &triangle.b, &triangle.c}) *corner = turned(*corner, yaw);
        }
        Play play(scene);
        lead_to(play, turned({0, 0, -random.between(1.5F, 3.2F)}, yaw));
        play.run(4);
        const Vec3 place = turned(play.at("ally"), -yaw);
        const float free_width = half + std::abs(place.x) - Body{}.radius;
        EXPECT_TRUE(std::abs(place.z) > thick + 1 || (std::abs(place.z) > thick && free_width > 2 * Body{}.radius))
            << trial << ": " << place.x << " " << place.z << " of " << half << " " << thick;
        EXPECT_LT(gap_to_ally(play), 3.5F);
        expect_at_rest(play);
    }
}

TEST(Follow, ItKeepsOffALaddersFootAnOpenDoorAndTheFloorUnderALift) {
    for (const std::string& thing :
         {slab({-2.6F, 0}, {-1.8F, 6}, "zone") + "type = 'ladder'\n",
          slab({-2.4F, 0}, {-2, 3}) + "door = 'd'\nopen = true\ntravel = [0, 3]\nspeed = 1\n",
          slab({-2.6F, 9}, {-1.8F, 9.2F}) + "travel = [0, -9]\nspeed = 1\n"}) {
        Play play(strip + thing + climber() + companion_2d({-8, 0}));
        play.run(4);
        EXPECT_GT(std::abs(play.at("ally").x + 2.2F), 0.8F) << thing;
        expect_at_rest(play);
    }
}

TEST(Follow, ItFollowsOverAGapAndToTheStoreyAbove) {
    Play play(box({-10, -1, -10}, {10, 0, 10}) + box({-10, -1, -22}, {10, 0, -11.5F}) +
              box({-10, 0, -22}, {10, 0.8F, -15}) + hero("scout", {0, 0.8F, -20}) + companion({0, 0, 5}) +
              "jump = {}\n");
    play.run(10);
    EXPECT_LT(gap_to_ally(play), 3);
    EXPECT_NEAR(play.at("ally").y, 0.8F, 0.05F);
}

const std::string sturdy_post = "brain = false\nhealth = { max = 100000, knockback = 0 }\n";

TEST_P(Following, ItFightsUntilItsPlayerLeavesAndThenDoesNotTurnBack) {
    Play play(rate + wide_yard + scout + companion({2, 0, 0}) + actor("e", "grunt", {0, 0, 7}) + sturdy_post);
    play.run(4);
    EXPECT_FALSE(play.happened(events::damaged, "e").empty());
    lead_to(play, {0, 0, -14});
    play.run(5);
    EXPECT_LT(gap_to_ally(play), 3);
    EXPECT_THAT(reasons_of(play, "ally"), HasSubstr("no chase: no way to its target stays within 12 m"));
    expect_at_rest(play);
}

TEST(Follow, ItStrikesBackAtAFoeThatIsFarOffOrBehindIt) {
    const std::string sniper = "health = { max = 9999 }\nbrain = { attack_range = 14 }\nmove = { speed = 0 }\n";
    for (const auto& [kind, z] : {std::pair{"gunner", -13.5F}, {"grunt", -13.5F}, {"sawbot", 10.0F}}) {
        Play play(ground + scout + actor("ally", kind, {0, 0, z < 0 ? -2.0F : 2.0F}) +
                  "team = 'players'\nfollow = {}\nhealth = { max = 9999 }\n" + actor("e", "gunner", {0, 0, z}) +
                  sniper);
        play.run(12);
        EXPECT_FALSE(play.happened(events::damaged, "e").empty()) << kind;
    }
}

TEST(Follow, OneThatBacksOutOfAShortLeashComesBackToTheFight) {
    Play play(ground + scout + "health = { max = 1e6 }\n" + actor("ally", "gunner", {2, 0, 0}) +
              "team = 'players'\nfollow = { leash = 6 }\nbrain = { keep_distance = 5 }\nhealth = { max = 9999 }\n" +
              actor("e", "grunt", {4, 0, -8}) + "health = { max = 9999 }\n");
    play.run(40);
    EXPECT_GT(play.happened(events::fired, "ally").back().time, 34);
}

TEST(Follow, ItLeavesAFoeThatIsBehindAWallOrALongWayRound) {
    for (const float height : {1.0F, 4.0F}) {
        Play play(wide_yard + box({-13, 0, 4}, {13, height, 7}) + scout + companion({2, 0, 0}) +
                  actor("e", "grunt", {0, 0, 9}) + sturdy_post);
        play.run(3, [&] { ASSERT_EQ(play.brain("ally"), "follow"); });
    }
}

TEST(Follow, WithNoWayItWaitsAndSaysSoOrTeleportsIfItMay) {
    const std::string islands =
        box({-9, -1, -9}, {9, 0, 9}) + box({-9, -1, -40}, {9, 0, -20}) + hero("scout", {0, 0, -30});
    Play waits(islands + companion({0, 0, 5}));
    waits.run(6);
    EXPECT_NEAR(waits.at("ally").z, -8, 1);
    EXPECT_THAT(reasons_of(waits, "ally"), HasSubstr("no way to its player"));
    expect_at_rest(waits);

    Play jumps(islands + companion({0, 0, 5}, "teleport_after = 2"));
    jumps.run(5);
    ASSERT_EQ(jumps.happened(events::teleported, "ally").size(), 1U);
    EXPECT_NEAR(jumps.happened(events::teleported, "ally").front().time, 2.15, 0.2);
    EXPECT_LT(gap_to_ally(jumps), 3);
}

TEST(Follow, ItComesWhenADoorOpensAndFightsForItselfUntilThen) {
    Play play(wide_yard + box({-14, 0, -1}, {-1, 4, 0}) + box({1, 0, -1}, {14, 4, 0}) + box({-1, 0, -1}, {1, 4, 0}) +
              "door = 'd'\ntravel = [0, 4, 0]\nspeed = 9\n" + hero("scout", {0, 0, -25}) + companion({0, 0, 5}) +
              actor("e", "grunt", {6, 0, 6}) + "brain = false\nhealth = { max = 8 }\n");
    play.run(6);
    EXPECT_EQ(play.happened(events::died, "e").size(), 1U);
    play.give({{}, SetDoor{1, true}});
    play.run(7);
    EXPECT_LT(gap_to_ally(play), 3);
}

TEST(Follow, ItWaitsForADeadPlayerAndGoesToTheCheckpoint) {
    Play play(wide_yard + zone("checkpoint", {-1, 0, -1}, {1, 2, 1}) + scout + "body = { respawn_time = 2 }\n" +
              companion({2, 0, 0}));
    lead_to(play, {0, 0, -30});
    play.run(2);
    play.give({play.get().id, Kill{}});
    expect_at_rest(play);
    play.run(8);
    EXPECT_LT(length(play.at("ally")), 4);
}

TEST(Follow, ItKeepsToTheNearestPlayerOfItsOwnTeamAndShowsWhich) {
    const auto player = [](const std::string& name, float x, const std::string& more = "") {
        return "[[player]]\nname = '" + name + "'\nkind = 'scout'\nat = [" + std::to_string(x) + ", 0, 0]\n" + more;
    };
    Play play(wide_yard + player("player", -13) + player("rival", 0, "team = 'red'\n") + player("second", 12) +
              companion({1, 0, 4}) + "sight = false\n");
    play.run(4);
    EXPECT_LT(distance(play.at("ally"), play.at("second")), 3);
    std::vector<DebugLine> lines;
    add_debug_lines(play.world, play.get("ally"), lines);
    const auto line = std::ranges::find(lines, DebugLine::Shows::leader, &DebugLine::shows);
    ASSERT_NE(line, lines.end());
    EXPECT_EQ(flat(line->to), flat(play.at("second")));
}

TEST(Follow, AnAllyIsNoPlayer) {
    const auto at_the_ally = [](const std::string& type) { return zone(type, {1.5F, 0, -1}, {3, 2, 1}); };
    Play play(ground + at_the_ally("goal") + at_the_ally("checkpoint") + at_the_ally("pickup") + "health = 5\n" +
              "[[trigger]]\nmin = [1.5, 0, -1]\nmax = [3, 2, 1]\noutcome = 'won'\n" + scout +
              "gun = {}\nlock_on = {}\n" + companion({2, 0, 0}));
    play.intent = {.yaw = yaw_of({1, 0, 0})};
    for (const Button button : {Button::lock_on, Button::fire, Button::attack}) {
        play.tap(button);
        play.run(1);
    }
    EXPECT_TRUE(play.happened(events::damaged, "ally").empty());
    EXPECT_FALSE(play.world.is_taken(2));
    EXPECT_EQ(play.get("ally").checkpoint, 0U);
    EXPECT_EQ(play.world.outcome(), Outcome::playing);
    play.give({play.get().id, Kill{}});
    play.step();
    EXPECT_EQ(play.world.outcome(), Outcome::lost);
}

TEST(Follow, EnemiesFightItAndItsDeathLosesNothing) {
    Play play(ground + scout + companion({0, 0, -2.5F}) + "melee = false\n" + actor("e", "warrior", {0, 0, -8}));
    while (play.get("ally").alive && play.time() < 10) play.step();
    EXPECT_FALSE(play.get("ally").alive);
    EXPECT_EQ(play.world.outcome(), Outcome::playing);
}

TEST(Follow, OneThatCannotFollowIsWarnedOf) {
    const auto warnings_of = [](const std::string& kind, const std::string& keys) {
        std::string text;
        for (const Error& warning :
             value_of(scene_from(ground + scout + actor("pal", kind, {3, 0, 0}) + keys)).warnings)
            text += warning.cause;
        return text;
    };
    EXPECT_THAT(warnings_of("ninja", "follow = {}\n"), HasSubstr("no player is on its team"));
    EXPECT_THAT(warnings_of("explorer", "follow = {}\n"), HasSubstr("does nothing without a 'brain'"));
    EXPECT_THAT(warnings_of("ninja", "follow = {}\nmove = false\n"), HasSubstr("without 'move' or 'fly'"));
    EXPECT_EQ(warnings_of("explorer", "follow = {}\nbrain = {}\n"), "");
    EXPECT_FALSE(scene_from(ground + companion({}, "distance = 20")));
}

TEST(Follow, ItRewinds) {
    Play play(ground + scout + companion({2, 0, 0}) + companion({-2, 0, 0}, "", "b") +
              actor("e", "grunt", {0, 0, -19}));
    play.intent.move = {0.3F, 0.5F};
    for (int round = 0; round < 6; ++round) {
        Snapshot snapshot;
        play.world.snapshot(snapshot);
        play.run(1);
        const std::uint64_t hash = play.world.hash();
        ASSERT_TRUE(play.world.restore(snapshot));
        play.run(1);
        EXPECT_EQ(play.world.hash(), hash);
    }
}

}  // namespace
}  // namespace lunge::test
