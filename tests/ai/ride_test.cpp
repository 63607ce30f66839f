#include "lunge/ai/debug.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/replay/recorder.hpp"
#include "lunge/replay/replay.hpp"
#include "support/draw.hpp"
#include "support/lift_runs.hpp"
#include "support/side_on.hpp"
#include "support/slow_rates.hpp"
#include "support/threads.hpp"

namespace lunge::test {
namespace {

constexpr float upstairs = 5.37F;

std::string quarry_at(Vec3 at) {
    return hero("scout", at) + "health = { max = 100000 }\n";
}

std::string rider(const std::string& name, Vec3 at) {
    return actor(name, "grunt", at) + "sight = { through_walls = true, fov = 360, range = 90, lose_range = 90 }\n";
}

const std::string going_up = "travel = [0, 5.37, 0]\nspeed = 1.13\n";

// Keys that follow are the lift's own.
std::string tower_with_a_lift() {
    return ground + box({-3, 0, -10}, {3, upstairs, -4}) + quarry_at({0, upstairs, -8}) +
           box({-1.5F, -0.2F, -3.97F}, {1.5F, 0.02F, -1}) + going_up;
}

bool strikes_within(Play& play, double seconds) {
    while (play.time() < seconds && play.happened(events::damaged).empty()) play.run(0.5);
    return !play.happened(events::damaged).empty();
}

bool nobody_died(const Play& play) {
    return std::ranges::none_of(play.history(),
                                [](const Play::Happening& one) { return one.event.type == events::died; });
}

SUITE_FROM_20_HZ(Rides);

TEST_P(Rides, FourTakeALiftTogether) {
    std::string text = rate + tower_with_a_lift();
    const std::array<std::string, 4> names{"a", "b", "c", "d"};
    for (std::size_t index = 0; index < names.size(); ++index)
        text += rider(names[index], {static_cast<float>(index) - 1.5F, 0, 6});
    Play play(text);
    std::ptrdiff_t most_aboard = 0;
    play.run(28, [&] {
        most_aboard = std::max(most_aboard, std::ranges::count(play.world.actors(), 1U,
                                                               [](const Actor& one) { return one.motor.carrier(); }));
    });
    EXPECT_GE(most_aboard, 3);
    for (const std::string& name : names) EXPECT_NEAR(play.at(name).y, upstairs, 0.01) << name;
    EXPECT_TRUE(nobody_died(play));
}

TEST_P(Rides, InTwoDimensionsOnlyAJumperTakesAFerryThatStopsShort) {
    for (const bool jumps : {true, false}) {
        Play play(rate + side_on + slab({-12, -1}, {0, 0}) + slab({17.3F, -1}, {30, 0.6F}) +
                  slab({1.9F, 0.1F}, {4.4F, 0.4F}) + one_way + "travel = [11, 0]\nspeed = 2.2\n" + climber({22, 0.6F}) +
                  foe("grunt", {-6, 0}) +
                  "sight = { through_walls = true, range = 90, lose_range = 90 }\nmove = { speed = 5 }\n" +
                  (jumps ? "jump = { height = 1.3 }\n" : ""));
        EXPECT_EQ(strikes_within(play, 26), jumps);
        EXPECT_GT(play.at("e").y, -0.01);
    }
}

TEST_P(Rides, OneThatWalksPastALiftIsNeitherCrushedNorCarriedOff) {
    for (const float head_start : {4.4F, 6.1F, 7.2F, 8.0F, 8.9F}) {
        Play play(rate + ground + box({-3, 0, -10}, {3, upstairs, -4}) + quarry_at({9, 0, -2.5F}) +
                  box({-1.5F, -0.2F, -3.97F}, {1.5F, 0.02F, -1}) + going_up +
                  "head_start = " + std::to_string(head_start) + "\n" + rider("e", {-6, 0, -2.5F}));
        float highest = 0;
        play.run(9, [&] { highest = std::max(highest, play.at("e").y); });
        EXPECT_LT(highest, 0.3) << head_start;
        EXPECT_FALSE(play.happened(events::damaged).empty()) << head_start;
        EXPECT_TRUE(nobody_died(play)) << head_start;
    }
}

TEST(Ride, OneThatStandsUnderALiftGetsOutButATrapStillCrushes) {
    const std::string idler =
        "head_start = 4.7\n" + actor("e", "grunt", {0.2F, 0, -2.4F}) + "sight = false\nbrain = { idle = 'stand' }\n";
    Play lift(tower_with_a_lift() + idler);
    bool stood_clear = false;
    lift.run(7, [&] { stood_clear = stood_clear || lift.brain("e") == "stand_clear"; });
    EXPECT_TRUE(stood_clear);
    EXPECT_TRUE(nobody_died(lift));
    Play trap(ground + quarry_at({9, 0, 9}) + box({-1.5F, -0.2F, -3.97F}, {1.5F, 0.02F, -1}) + going_up + idler);
    trap.run(7);
    EXPECT_EQ(trap.happened(events::crushed, "e").size(), 1U);
}

TEST(Ride, InTwoDimensionsNoTeamMateHoldsOneUnderALift) {
    std::string text = strip + slab({1, 0}, {9, upstairs}) + slab({-1, -0.3F}, {1, 0}) +
                       "travel = [0, 5.37]\nspeed = 1.13\nhead_start = 5\n" + climber({-30, 0});
    for (const float x : {0.3F, -0.5F, -1.4F})
        text += foe("grunt", {x, 0}, "at " + std::to_string(x)) + "sight = false\nbrain = { idle = 'stand' }\n";
    Play play(text);
    play.run(6);
    EXPECT_TRUE(nobody_died(play));
}

TEST(Ride, OneThatSinksIntoTheFloorOrStopsOverItIsTakenToo) {
    for (const float top : {-1.3F, -0.45F, 0.45F, 0.8F}) {
        Play play(ground + box({-3, 0, -10}, {3, upstairs, -4}) + quarry_at({0, upstairs, -8}) +
                  box({-1.5F, top - 0.3F, -3.97F}, {1.5F, top, -1}) + "speed = 1.6\ntravel = [0, " +
                  std::to_string(upstairs - top) + ", 0]\n" + rider("e", {3, 0, 4}) +
                  (top > 0 ? "jump = { height = 1.2 }\n" : ""));
        EXPECT_TRUE(strikes_within(play, 25)) << top;
        EXPECT_TRUE(nobody_died(play)) << top;
    }
}

TEST(Ride, ACompanionBoardsTheFerryThatItsPlayerIsOn) {
    Play play(box({-10, -1, 6}, {10, 0, 16}) + box({-10, -1, -16}, {10, 0, -6}) + box({-1.5F, -0.3F, 3}, {1.5F, 0, 6}) +
              "travel = [0, 0, -9]\nspeed = 2\n" + hero("scout", {0, 0, 4}) + actor("ally", "ninja", {1, 0, 9}) +
              "team = 'players'\nfollow = {}\n");
    play.run(11);
    play.run(10, [&] { ASSERT_EQ(play.get("ally").motor.carrier(), 1U); });
}

TEST(Ride, ASearcherDoesNotGiveUpOnTheWay) {
    Play play(tower_with_a_lift() + actor("e", "grunt", {3, 0, 2}) +
              "sight = false\nhearing = { search_time = 3 }\nbrain = { idle = 'stand' }\n");
    play.give({play.get("e").id, Damage{.amount = 1, .from = {0, upstairs, -7}}});
    play.run(18);
    EXPECT_NEAR(play.at("e").y, upstairs, 0.01);
    EXPECT_EQ(play.get("e").motor.carrier(), fixed_collider);
}

TEST(Ride, ALiftStopsAtEveryStoreyThatItPasses) {
    for (const auto& [from, to] : {std::pair{0.0F, 6.3F}, {6.3F, 12.9F}, {12.9F, 6.3F}}) {
        Play play(ground + box({-6, 6, -12}, {6, 6.3F, -4}) + box({-6, 12.6F, -12}, {6, 12.9F, -4}) +
                  quarry_at({2, to, -9}) + box({-1.3F, -0.2F, -3.95F}, {1.3F, 0.02F, -1.6F}) +
                  "travel = [0, 13, 0]\nspeed = 1.7\n" + rider("e", {-4, from, -9}));
        EXPECT_TRUE(strikes_within(play, 35)) << from << " to " << to;
        EXPECT_TRUE(nobody_died(play));
    }
}

TEST(Ride, ACageIsLeftByItsOpenSideAndAPistonIsALiftToo) {
    const std::string tower = ground + box({-3, 0, -10}, {3, upstairs, -4}) + quarry_at({0, upstairs, -8});
    const std::string cage = box({-1.5F, -0.2F, -3.97F}, {1.5F, 0.02F, -1}) + going_up +
                             box({-1.5F, 0, -3.97F}, {-1.4F, 2.5F, -1}) + going_up +
                             box({1.4F, 0, -3.97F}, {1.5F, 2.5F, -1}) + going_up +
                             box({-1.5F, 2.5F, -3.97F}, {1.5F, 2.6F, -1}) + going_up;
    for (const std::string& lift : {cage, box({-1.5F, -6, -3.97F}, {1.5F, 0.02F, -1}) + going_up}) {
        Play play(tower + lift + rider("e", {7, 0, -2.5F}));
        EXPECT_TRUE(strikes_within(play, 30));
        EXPECT_TRUE(nobody_died(play));
    }
}

TEST(Ride, AnArmThatTurnsCarriesItOverAPit) {
    Play play(box({-16, -1, -4}, {-5.15F, 0, 4}) + box({5.15F, -1, -4}, {16, 0, 4}) + quarry_at({10, 0, 0}) +
              box({2.6F, -0.3F, -1}, {5, 0, 1}) + "spin = 17\npivot = [0, 0, 0]\n" + rider("e", {-10, 0, 1}));
    EXPECT_TRUE(strikes_within(play, 45));
    EXPECT_GT(play.at("e").y, -0.01);
}

TEST(Ride, ALiftThatIsStoppedIsNoWayUntilItStarts) {
    Play play(tower_with_a_lift() + "name = 'hoist'\n" + rider("e", {6, 0, 6}));
    const auto has_a_way = [&] {
        return value_of(PathQuery().find(play.world, play.get("e").kind, {6, 0, 6}, play.at())).reaches_goal;
    };
    play.give({{}, SetRunning{Name("hoist"), false}});
    EXPECT_FALSE(strikes_within(play, 6.3));
    EXPECT_FALSE(has_a_way());
    play.give({{}, SetRunning{Name("hoist"), true}});
    EXPECT_TRUE(strikes_within(play, 35));
    EXPECT_TRUE(has_a_way());
}

TEST(Ride, ALiftOrALadderBehindADoorIsAWayOnlyWhileThatIsOpen) {
    const std::string sliding = "door = 'gate'\ntravel = [3.1, 0, 0]\nspeed = 4\n";
    const std::string lift =
        tower_with_a_lift() + box({-1.6F, upstairs, -4.12F}, {1.6F, upstairs + 2.4F, -4.02F}) + sliding;
    const std::string hatch = ground + box({-3, 0, -10}, {3, upstairs, -4}) + quarry_at({0, upstairs, -8}) +
                              zone("ladder", {-0.4F, 0, -4}, {0.4F, upstairs, -3.8F}) +
                              box({-0.8F, 3, -4}, {0.8F, 3.1F, -2.8F}) + sliding;
    for (const std::string& level : {lift, hatch}) {
        Play play(level + rider("e", {6, 0, 6}) + "ladder = {}\n");
        EXPECT_FALSE(value_of(PathQuery().find(play.world, play.get("e").kind, play.at("e"), play.at())).reaches_goal);
        play.give({{}, SetDoor{static_cast<ColliderId>(play.world.colliders().size()), true}});
        EXPECT_TRUE(strikes_within(play, 30));
    }
}

TEST(Ride, ALiftThatEndsAgainstACeilingIsNotTaken) {
    Play play(tower_with_a_lift() + box({-1.6F, upstairs + 1.2F, -3.9F}, {1.6F, upstairs + 1.5F, -0.9F}) +
              rider("e", {6, 0, 6}));
    EXPECT_TRUE(gangways_of(play.world.rules(), play.get("e").kind).empty());
}

TEST(Ride, ASlowedEnemyStillCatchesItsLift) {
    Play play(tower_with_a_lift() + rider("e", {3, 0, 2}) + "time_scale = 0.65\n");
    EXPECT_TRUE(strikes_within(play, 35));
}

TEST(Ride, ItSaysWhatItWaitsForAndShowsWhere) {
    Play play(tower_with_a_lift() + rider("e", {3, 0, 4}));
    play.world.watch(play.get("e").id);
    play.run(5);
    EXPECT_TRUE(std::ranges::any_of(play.world.reasons(),
                                    [](const Reason& reason) { return reason.text.starts_with("waits to board at"); }));
    std::vector<DebugLine> lines;
    add_debug_lines(play.world, play.get("e"), lines);
    EXPECT_TRUE(std::ranges::any_of(
        lines, [](const DebugLine& line) { return line.shows == DebugLine::Shows::path && line.to.y > 4; }));
}

TEST(Ride, IsTheSameOnAnyThreadsAfterARewindAndInARecording) {
    Play play(tower_with_a_lift() + rider("e", {3, 0, 4}) + rider("f", {2, 0, 5}));
    Threads threads(3);
    const KindId kind = play.get("e").kind;
    const Rules threaded = value_of(Rules::build(play.scene.setup, &threads));
    EXPECT_TRUE(std::ranges::equal(std::as_bytes(gangways_of(play.world.rules(), kind)),
                                   std::as_bytes(gangways_of(threaded, kind))));
    const TempFolder folder;
    Recorder recorder = value_of(Recorder::to_file(folder.path() / "run", play.world));
    Snapshot boarding;
    while (play.time() < 17) {
        recorder.step(play.world);
        if (boarding.bytes().empty() && play.brain("e") == "board") play.world.snapshot(boarding);
    }
    EXPECT_FALSE(recorder.finish());
    EXPECT_NEAR(play.at("e").y, upstairs, 0.01);
    Replay replay = value_of(Replay::from_file(folder.path() / "run", standard_catalog()));
    while (!replay.done()) value_of(replay.step());
    EXPECT_EQ(replay.world().hash(), play.world.hash());
    ASSERT_TRUE(play.world.restore(boarding));
    while (play.time() < 17) play.world.step({}, &threads);
    EXPECT_EQ(replay.world().hash(), play.world.hash());
}

// Each late start ends part way up the edge as the floor falls away, or else misses the lift.
TEST(Ride, APlayerWhoIsLateForALiftDoesNotHangOnItsEdge) {
    int boarded = 0;
    for (int ticks = 0; ticks < 40; ticks += 2) {
        Play play(at_rate(120) + ground + hero("scout", {0, 0, -0.55F}) + "move = { speed = 1.3 }\n" +
                  box({-1.5F, -0.2F, -3.97F}, {1.5F, 0.02F, -1}) + going_up);
        play.run(ticks / 120.0);
        play.intent.move = {0, 1};
        play.run(1.3);
        if (play.at().y < 0.5F) continue;
        ++boarded;
        EXPECT_LT(play.at().z, -1.2) << "after " << ticks << " ticks";
    }
    EXPECT_GT(boarded, 4);
    EXPECT_LT(boarded, 20);
}

// One takes about 50 ms, so it makes an eighth as many as other properties have cases.
TEST(RideProperty, NearlyAllGetAcrossOnAnyLiftOrFerryAndNobodyIsHurt) {
    const rc::detail::TestParams& asked = rc::detail::configuration().testParams;
    const int count = asked.maxSuccess / 8;
    std::string faults;
    int failed = 0;
    for (int index = 0; index < count; ++index) {
        const std::uint64_t seed = asked.seed * 100'000 + static_cast<std::uint64_t>(index);
        const LiftRun run(seed);
        const std::string fault = run.send([](const World& /*world*/) {});
        if (fault.empty()) continue;
        ++failed;
        faults += std::to_string(seed) + ": " + run.plan + ": " + fault + "\n";
        EXPECT_TRUE(fault.starts_with("one is stuck")) << faults;
    }
    EXPECT_LE(failed, count / 100) << faults;
}

}  // namespace
}  // namespace lunge::test
