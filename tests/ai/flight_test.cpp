#include <gmock/gmock.h>

#include "lunge/ai/aviator.hpp"
#include "lunge/ai/debug.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/replay/recorder.hpp"
#include "lunge/replay/replay.hpp"
#include "support/flight_runs.hpp"
#include "support/rates.hpp"
#include "support/side_on.hpp"
#include "support/threads.hpp"

namespace lunge::test {
namespace {

const std::string bat_kinds = R"(
[kinds.bat]
body = { radius = 0.3, height = 0.6, eye_height = 0.3 }
health = { max = 20 }
fly = {}
sight = { through_walls = true, fov = 360, range = 90, lose_range = 90 }
brain = { idle = "stand" }
[kinds.gun_bat]
base = "bat"
gun = { charge = 0.3 }
brain = { attack_range = 6 }
)";

std::string prey_at(Vec3 at) {
    return hero("scout", at) + "health = { max = 100000, knockback = 0 }\n";
}

// It is 60 m wide and 70 m high, at z = 0, and the window's lower left corner is at x = 1, y = 6.
std::string wall_with_a_window(float size = 1.6F) {
    return box({-30, -30, -0.1F}, {30, 6, 0.1F}) + box({-30, 6 + size, -0.1F}, {30, 40, 0.1F}) +
           box({-30, 6, -0.1F}, {1, 6 + size, 0.1F}) + box({1 + size, 6, -0.1F}, {30, 6 + size, 0.1F});
}

const std::string perch = box({4, -1, 8}, {8, 0, 12}) + prey_at({6, 0, 10});

Catalog catalog_with_errands() {
    Catalog catalog = standard_catalog();
    catalog.parts.set(Errand{});
    return catalog;
}

std::string errand_bat(const std::string& name, Vec3 at) {
    return actor(name, "bat", at) + "sight = false\nerrand = {}\n";
}

void summon(Play& play, const std::string& name, Vec3 goal) {
    play.give({play.get(name).id, Summons{goal}});
}

SUITE_AT_EACH_RATE(Flyers);

TEST_P(Flyers, ComeInByAWindowOverTheVoidAndHangStillOverTheirTarget) {
    Play play(rate + bat_kinds + wall_with_a_window() + perch + actor("e", "gun_bat", {-6, 2, -10}));
    Vec3 last = play.at("e");
    float flown = 0;
    play.run(6, [&] { flown += distance(std::exchange(last, play.at("e")), play.at("e")); });
    EXPECT_LT(flown, 23);
    EXPECT_FALSE(play.happened(events::damaged).empty());
    EXPECT_EQ(play.world.state_of(play.get("e"), Machine::movement), "fly");
    EXPECT_NEAR(play.at("e").y, 2.6, 0.8);
    play.run(1, [&] { EXPECT_LT(distance(play.at("e"), last), 0.01); });
}

TEST_P(Flyers, FightWithClawsOrASawFromAboveAndBelow) {
    for (const char* weapon : {"melee = {}\n", "contact = {}\n", "melee = {}\nbrain = { circle = true }\n"}) {
        for (const float height : {9.0F, -7.0F}) {
            Play play(rate + bat_kinds + perch + actor("e", "bat", {6.2F, height, 10}) + weapon);
            play.run(8);
            EXPECT_GE(play.happened(events::damaged).size(), 2) << weapon << height;
        }
    }
}

TEST_P(Flyers, QueueThroughOneWindowFromBothSides) {
    constexpr int flock = 24;
    std::string scene = rate + bat_kinds + wall_with_a_window(0.9F) + perch;
    const auto place = [](int bat, float side) {
        const int row = bat / 6 + 1;
        return Vec3{static_cast<float>(bat % 6) * 1.5F - 4, static_cast<float>(row) * 2, side * 5};
    };
    const auto side_of_bat = [](int bat) { return bat % 6 == 0 ? 1.0F : -1.0F; };
    for (int bat = 0; bat < flock; ++bat) scene += errand_bat(std::to_string(bat), place(bat, side_of_bat(bat)));
    Play play(scene, catalog_with_errands());
    for (int bat = 0; bat < flock; ++bat) summon(play, std::to_string(bat), place(bat, -side_of_bat(bat)));
    play.run(22);
    for (int bat = 0; bat < flock; ++bat)
        EXPECT_LT(distance(play.at(std::to_string(bat)), place(bat, -side_of_bat(bat))), 0.5) << bat;
}

TEST_P(Flyers, GoThroughAGapAndAOneWayFloorIn2D) {
    Play play(rate + strip + bat_kinds + slab({0, 0}, {1, 9}) + slab({0, 9.7F}, {1, 60}) + slab({1, 4}, {40, 4.2F}) +
              one_way + climber({9, 0}) + foe("bat", {-9, 1}) + "melee = {}\n");
    play.run(8);
    EXPECT_FALSE(play.happened(events::damaged).empty());
}

TEST(Flyer, AFlockSettlesRoundOneGoalWithoutTouching) {
    constexpr int flock = 30;
    std::string scene = bat_kinds + perch;
    for (int bat = 0; bat < flock; ++bat)
        scene += errand_bat(std::to_string(bat), up(20) + direction_of(12.0F * static_cast<float>(bat)) * 9);
    Play play(scene, catalog_with_errands());
    for (int bat = 0; bat < flock; ++bat) summon(play, std::to_string(bat), up(20));
    play.run(10);
    float flown = 0;
    play.run(3, [&] {
        for (const Actor& bat : play.world.actors()) flown += length(bat.moved);
    });
    EXPECT_LT(flown / flock, 0.3);
    for (const Actor& bat : play.world.actors().subspan(1)) {
        EXPECT_LT(distance(bat.position(), up(20)), 3);
        for (const Actor& other : play.world.actors().first(bat.id.slot))
            EXPECT_GT(distance(bat.position(), other.position()), 0.59);
    }
}

// A closed room, 8 m each way, but for a hatch of 2 m in the middle of its roof.
const std::string cell_with_a_hatch = ground + box({-4, 0, -4}, {-3.8F, 8, 4}) + box({3.8F, 0, -4}, {4, 8, 4}) +
                                      box({-4, 0, -4}, {4, 8, -3.8F}) + box({-4, 0, 3.8F}, {4, 8, 4}) +
                                      box({-4, 8, -4}, {-1, 8.3F, 4}) + box({1, 8, -4}, {4, 8.3F, 4}) +
                                      box({-1, 8, -4}, {1, 8.3F, -1}) + box({-1, 8, 1}, {1, 8.3F, 4});

TEST(Flyer, WaitsAtTheNearestPlaceUntilADoorOpens) {
    Play play(bat_kinds + box({-1, 8, -1}, {1, 8.3F, 1}) + "door = 'hatch'\ntravel = [2.5, 0.4, 0]\nspeed = 2\n" +
                  cell_with_a_hatch + prey_at({15, 0, 15}) + errand_bat("e", {-12, 3, 0}),
              catalog_with_errands());
    const Vec3 goal{2, 1, 0};
    summon(play, "e", goal);
    play.run(8);
    EXPECT_FALSE(value_of(PathQuery().find(play.world, play.get("e").kind, play.at("e"), goal)).reaches_goal);
    EXPECT_LT(distance(play.at("e"), goal), 3);
    const Vec3 post = play.at("e");
    play.run(3, [&] { EXPECT_LT(distance(play.at("e"), post), 0.01); });
    play.give({{}, SetDoor{1, true}});
    play.run(7);
    EXPECT_LT(distance(play.at("e"), goal), 0.3);
}

TEST(Flyer, OpensAHatchThatItMay) {
    Play play(bat_kinds + box({-1, 8, -1}, {1, 8.3F, 1}) + "door = 'hatch'\ntravel = [2.5, 0, 0]\nspeed = 2\n" +
                  cell_with_a_hatch + prey_at({15, 0, 15}) + errand_bat("e", {-12, 3, 0}) + "open_doors = {}\n",
              catalog_with_errands());
    for (const Vec3 goal : {Vec3{2, 1, 0}, Vec3{-12, 3, 0}}) {
        summon(play, "e", goal);
        play.run(12);
        EXPECT_LT(distance(play.at("e"), goal), 0.3);
    }
}

TEST(Flyer, FollowsItsPlayerAtShoulderHeight) {
    Play play(bat_kinds + ground + box({-3, 0, 3}, {3, 6, 4}) + hero("runner", {0, 0, 0}) + "move = { speed = 7 }\n" +
              actor("e", "bat", {0, 1, 12}) + "team = 'players'\nfollow = {}\n");
    play.run(5);
    EXPECT_EQ(play.brain("e"), "follow");
    play.intent.move = {0, 1};
    play.run(2.5, [&] { EXPECT_LT(distance(play.at("e"), play.at()), 6); });
    play.intent = {};
    play.run(3);
    EXPECT_LT(distance(play.at("e"), play.at()), 3.1);
    EXPECT_NEAR(play.at("e").y, 1.6, 0.6);
}

TEST(Flyer, KeepsOutOfHazardsAndOutOfWaterUnlessItSwims) {
    const std::string scene = bat_kinds + ground + prey_at({15, 0, 15}) + zone("hazard", {-9, 0, -1}, {9, 7, 0}) +
                              zone("water", {-9, 0, 4}, {9, 5, 12}) + errand_bat("e", {0, 1, -6});
    for (const bool swims : {false, true}) {
        Play play(scene + (swims ? "swim = {}\n" : ""), catalog_with_errands());
        summon(play, "e", {0, 2, 8});
        play.run(9);
        EXPECT_TRUE(play.get("e").alive);
        EXPECT_NEAR(play.at("e").y, swims ? 2 : 5.15, swims ? 0.6 : 0.2);
        summon(play, "e", {0, 9, 8});
        play.run(5);
        EXPECT_NEAR(play.at("e").y, 9, 0.2);
    }
}

TEST(Flyer, GoesRoundAMovingPlatformAndTakesAnotherWindowWhenTheHostBlocksOne) {
    Play play(bat_kinds + ground + prey_at({15, 0, 15}) + errand_bat("e", {0, 6, -6}) + box({-6, 1, 0}, {6, 12, 0.5F}) +
                  "travel = [0.5, 0, 0]\nspeed = 0.2\n",
              catalog_with_errands());
    summon(play, "e", {0, 6, 6});
    play.run(7);
    EXPECT_LT(distance(play.at("e"), {0, 6, 6}), 0.3);

    Play walled(bat_kinds + wall_with_a_window() + perch + errand_bat("e", {2, 6, -5}), catalog_with_errands());
    const ColliderChange shutter{.user = 1, .position = {1.8F, 6.8F, 0}, .scale = {2, 2, 0.4F}};
    walled.world.step({.colliders = {&shutter, 1}});
    summon(walled, "e", {2, 6, 5});
    walled.run(16);
    EXPECT_LT(distance(walled.at("e"), {2, 6, 5}), 0.3);
}

TEST(Flyer, PatrolsPointsInTheAirAndTakesOffToWander) {
    Play play(bat_kinds + ground + prey_at({15, 0, 15}) + actor("p", "bat", {0, 3, 0}) +
              "sight = false\nbrain = { idle = 'patrol', route = [[0, 3, 0], [0, 9, 6]] }\n" +
              actor("w", "bat", {-9, 0, -9}) + "sight = false\nbrain = { idle = 'wander', wander_radius = 4 }\n");
    Bounds patrolled;
    Bounds wandered;
    play.run(3);
    play.run(15, [&] {
        patrolled.include(play.at("p"));
        wandered.include(play.at("w"));
    });
    EXPECT_NEAR(patrolled.min.y, 3, 0.2);
    EXPECT_NEAR(patrolled.max.y, 9, 0.2);
    EXPECT_NEAR(wandered.min.y, 2, 0.2);
    EXPECT_GT(length(wandered.size()), 4);
    EXPECT_LT(length(wandered.size()), 13);
}

// It holds the names of the states that an actor's brain is in during that time.
std::set<std::string_view> brains_in(Play& play, double seconds) {
    std::set<std::string_view> states;
    play.run(seconds, [&] { states.insert(play.brain("e")); });
    return states;
}

TEST(Flyer, NoticesSearchesAndGoesBackToItsPostInTheAir) {
    Play play(bat_kinds + ground + prey_at({0, 0, -9}) + actor("e", "gun_bat", {0, 6, 6}) +
              "sight = { through_walls = false, range = 20, lose_range = 20, notice_time = 1, memory = 3 }\n"
              "brain = { search_places = 2 }\n");
    EXPECT_THAT(brains_in(play, 5), testing::IsSupersetOf({"notice", "chase", "attack"}));
    play.give({play.get().id, Relocate{{0, -3, 0}}});
    EXPECT_THAT(brains_in(play, 4), testing::Contains("search"));
    EXPECT_NEAR(play.at("e").y, 2.3, 0.5);
    play.run(30);
    EXPECT_LT(distance(play.at("e"), {0, 6, 6}), 0.3);
}

TEST(Flyer, HidesInCoverBetweenShotsAndKeepsItsDistance) {
    const std::string scene = bat_kinds + ground + box({2, 0, -1}, {4, 5, 0}) + prey_at({0, 0, -9});
    Play play(scene + actor("e", "gun_bat", {0, 2, 2}) + "cover = {}\nbrain = { attack_range = 14 }\n");
    play.run(3);
    int hidden = 0;
    play.run(12,
             [&] { hidden += play.world.collision().blocks(play.at("e") + up(0.3F), play.at() + up(1.6F)) ? 1 : 0; });
    EXPECT_GT(hidden, 200);
    EXPECT_GE(play.happened(events::damaged).size(), 3);

    Play wary(scene + actor("e", "gun_bat", {-1, 2, -8}) + "brain = { keep_distance = 7 }\n");
    wary.run(4);
    EXPECT_GT(distance(wary.at("e"), wary.at()), 6.5);
}

TEST(Flyer, RewindsReplaysAndIsTheSameOnThreads) {
    std::string scene = bat_kinds + wall_with_a_window() + perch;
    for (int bat = 0; bat < 20; ++bat)
        scene += actor(std::to_string(bat), "gun_bat", {static_cast<float>(bat) - 9, 3, -7});
    Play play(scene);
    play.run(1);
    Snapshot early;
    play.world.snapshot(early);
    TempFolder folder;
    Recorder recorder = value_of(Recorder::to_file(folder.path() / "run", play.world));
    for (int tick = 0; tick < 240; ++tick) recorder.step(play.world, {});
    ASSERT_FALSE(recorder.finish());
    const std::uint64_t hash = play.world.hash();
    Threads threads(3);
    play.world.restore(early);
    for (int tick = 0; tick < 240; ++tick) play.world.step({}, &threads);
    EXPECT_EQ(play.world.hash(), hash);
    Replay replay = value_of(Replay::from_file(folder.path() / "run", standard_catalog()));
    while (!replay.done()) value_of(replay.step());
    EXPECT_EQ(replay.world().hash(), hash);
}

TEST(Flyer, ItsPathIsDrawnThroughTheWindow) {
    Play play(bat_kinds + wall_with_a_window() + perch + actor("e", "gun_bat", {-6, 2, -10}));
    play.run(0.5);
    std::vector<DebugLine> lines;
    add_debug_lines(play.world, play.get("e"), lines);
    EXPECT_TRUE(std::ranges::any_of(lines, [](const DebugLine& line) {
        return line.shows == DebugLine::Shows::path &&
               Bounds{{1.2F, 6.2F, -0.1F}, {2.4F, 7.4F, 0.1F}}.crossed_by(line.from, line.to);
    }));
}

TEST(Flyer, ASpawnerInTheAirMakesThemThere) {
    Play play(bat_kinds + perch + "[[spawner]]\nkind = 'bat'\nat = [-20, 9, 0]\n");
    while (play.world.actors().size() < 2 && play.time() < 9) play.step();
    ASSERT_GT(play.world.actors().size(), 1);
    EXPECT_NEAR(play.world.actors()[1].position().y, 9, 0.1);
}

SUITE_AT_EACH_RATE(FlyingPlayer);

TEST_P(FlyingPlayer, FliesWhereItLooksRisesSinksAndHangs) {
    Play play(rate + ground + hero("runner", up(9)) + "fly = {}\n");
    play.run(1);
    EXPECT_EQ(play.at(), up(9));
    EXPECT_EQ(play.state(), "fly");
    play.intent = {.move = {0, 1}, .yaw = 90, .pitch = 30};
    play.run(2);
    EXPECT_LT(distance(play.at(), up(9) + direction_of(90, 30) * 9.375F), 0.02);
    for (const Button button : {Button::jump, Button::crouch}) {
        play.intent = {};
        play.intent.held.set(button);
        play.run(1);
        EXPECT_LT(distance(play.velocity(), up(button == Button::jump ? 5 : -5)), 0.01);
    }
    play.run(4);
    EXPECT_TRUE(play.get().motor.grounded);
    play.intent = {.move = {0, 1}, .pitch = 20};
    play.run(1);
    EXPECT_GT(play.at().y, 1);
}

TEST_P(FlyingPlayer, RecoversFromKnockbackHangsWhileStunnedAndFallsWhenDead) {
    for (const bool drops : {false, true}) {
        Play play(rate + ground + hero("runner", up(9)) +
                  "hover = {}\nfly = { falls_when_stunned = " + (drops ? "true" : "false") + " }\n");
        play.give({play.get().id, Damage{.amount = 1, .from = {}, .knock = {10, 0, 0}}});
        play.run(1);
        EXPECT_LT(distance(play.at(), {2.5F, 9, 0}), 0.05);
        play.give({play.get().id, Stun{0.3F}});
        play.run(0.25);
        EXPECT_EQ(play.state(), "stunned");
        EXPECT_EQ(play.at().y < 8.8F, drops);
        play.run(1);
        const float height = play.at().y;
        play.give({play.get().id, Kill{}});
        play.run(0.4);
        EXPECT_LT(play.at().y, height - 1);
    }
}

TEST(FlyingPlayerInZones, IsSlowedByASlowZone) {
    Play play(ground + zone("slow", {-20, 0, -20}, {20, 20, 20}) + hero("runner", up(9)) + "fly = {}\n");
    play.intent.move = {0, 1};
    play.run(4);
    EXPECT_NEAR(play.at().z, -4.375, 0.1);
}

// A game's own part, from before there was a built-in one of this name.
struct OwnFly {
    static constexpr Name name{"fly"};
    float speed = 1;

    static std::vector<Field> fields() { return {number<&OwnFly::speed>("speed", "", zero_or_more, "Of buzzing.")}; }
};

TEST(Flyer, AGamesOwnPartOfTheSameNameStillWalks) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(OwnFly{});
    Play play(ground + scout + actor("e", "grunt", {9, 5, 0}) + "fly = { speed = 2 }\n", catalog);
    play.run(6);
    EXPECT_EQ(play.world.kept<Aviator>(play.get("e")), nullptr);
    EXPECT_FALSE(play.happened(events::damaged).empty());
}

}  // namespace
}  // namespace lunge::test
