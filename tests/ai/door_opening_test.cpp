#include <gmock/gmock.h>

#include "lunge/ai/doors.hpp"
#include "lunge/ai/paths.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/replay/save.hpp"
#include "support/rates.hpp"
#include "support/side_on.hpp"

namespace lunge::test {
namespace {

// A wall at z = 0 with a doorway at x = 0, and the player beyond it.
std::string gatehouse(float half = 0.8F, float wall_end = 20) {
    return box({-10, -1, -20}, {10, 0, 12}) + box({-20, 0, -0.15F}, {-half, 4, 0.15F}) +
           box({half, 0, -0.15F}, {wall_end, 4, 0.15F}) + hero("scout", {0, 0, 9}) +
           "health = { max = 100000, knockback = 0 }\n";
}

std::string door_leaf(float left, float right, const std::string& motion) {
    return box({left, 0, -0.05F}, {right, 2.6F, 0.05F}) + "door = 'gate'\n" + motion;
}
std::string hinged_leaf(float hinge, float edge, float swing, float speed = 120) {
    return door_leaf(std::min(hinge, edge), std::max(hinge, edge),
                     "swing = " + std::to_string(swing) + "\npivot = [" + std::to_string(hinge) +
                         ", 0, 0]\nspeed = " + std::to_string(speed) + "\n");
}
const std::string rising_leaf = door_leaf(-0.8F, 0.8F, "travel = [0, 2.7, 0]\nspeed = 3\n");
const std::string gate_lock =
    "[[trigger]]\nmin = [-2, 0, 0]\nmax = [2, 2, 10]\nuse = true\ntake = { key = 1 }\nopen = ['gate']\n";

std::string doorman(const std::string& keys = "", Vec3 at = {0.3F, 0, -7}, const std::string& name = "e") {
    return actor(name, "grunt", at) + "open_doors = {" + keys + "}\n";
}

bool comes_through(Play& play, double seconds, const std::string& name = "e") {
    for (const double end = play.time() + seconds; play.time() < end && play.at(name).z < 4;) play.step();
    return play.at(name).z >= 4;
}

std::ptrdiff_t times_of(const Play& play, Name type) {
    return std::ranges::count(play.history(), type, [](const Play::Happening& one) { return one.event.type; });
}

using OpeningDoors = AtEachRate;
INSTANTIATE_TEST_SUITE_P(Rate, OpeningDoors, testing::Values(20, 60, 240));

TEST_P(OpeningDoors, ItWalksUpToAnySortOfDoorAndGoesThroughUntouched) {
    for (const std::string& door :
         {rising_leaf, door_leaf(-0.8F, 0.8F, "travel = [0, -2.7, 0]\nspeed = 0.8\n"),
          door_leaf(-0.8F, 0.8F, "travel = [1.6, 0, 0]\nspeed = 0.4\n"), hinged_leaf(-0.8F, 0.8F, 90),
          hinged_leaf(-0.8F, 0.8F, -90), hinged_leaf(0.8F, -0.8F, -100, 30),
          hinged_leaf(-0.8F, 0, 90) + hinged_leaf(0.8F, 0, -90)}) {
        Play play(rate + gatehouse() + door + doorman());
        while (times_of(play, events::door_opening) == 0 && play.time() < 4) play.step();
        EXPECT_GT(play.at("e").z, -2.6F) << door;
        EXPECT_TRUE(comes_through(play, 7)) << door << point_text(play.at("e"));
        EXPECT_TRUE(play.happened(events::pushed, "e").empty()) << door;
        play.run(1.5);
        EXPECT_EQ(times_of(play, events::door_closing), 0) << door;
    }
}

TEST_P(OpeningDoors, In2dToo) {
    for (const char* motion :
         {"travel = [0, 3]\nspeed = 1\n", "swing = 90\npivot = [0, 3]\n", "swing = -90\npivot = [0, 3]\n"}) {
        Play play(rate + strip + slab({-0.1F, 0}, {0.1F, 3}) + "door = 'gate'\n" + motion + climber({9, 0}) +
                  foe("grunt", {-7, 0}) + "open_doors = { close = 'always' }\n");
        play.run(8);
        EXPECT_GT(play.at("e").x, 5) << motion;
        EXPECT_EQ(times_of(play, events::door_opening), 1) << motion;
        EXPECT_EQ(times_of(play, events::door_closing), 1) << motion;
    }
}

TEST(OpenDoors, CrowdsFromAnySideGetThroughHingedDoorsWhichCloseBehindThem) {
    Random random{11};
    for (int trial = 0; trial < 24; ++trial) {
        const float half = random.between(0.65F, 1.5F);
        const float swing = random.between(88, 150) * (trial % 2 == 0 ? 1.0F : -1.0F);
        const float speed = random.between(50, 300);
        std::string scene = gatehouse(half) + (trial % 3 == 0 && half > 0.8F ? hinged_leaf(-half, 0, swing, speed) +
                                                                                   hinged_leaf(half, 0, -swing, speed)
                                                                             : hinged_leaf(-half, half, swing, speed));
        const int count = trial % 4 < 2 ? 1 : 5;
        for (int index = 0; index < count; ++index) {
            scene += doorman("close = 'always'", {random.between(-7, 7), 0, -0.7F - static_cast<float>(index)},
                             "e" + std::to_string(index));
        }
        Play play(scene);
        for (int index = 0; index < count; ++index) {
            const std::string name = "e" + std::to_string(index);
            EXPECT_TRUE(comes_through(play, 16 - play.time(), name)) << scene << name << point_text(play.at(name));
        }
        play.run(4);
        EXPECT_EQ(play.world.colliders().front().opened, 0) << scene;
    }
}

TEST(OpenDoors, ADoorThatVanishesIsOpenedAndComesBack) {
    Scene scene = value_of(scene_from(gatehouse() + rising_leaf + doorman("close = 'always'")));
    scene.setup.level.platforms.front().motion.travel = {};
    Play play(scene);
    EXPECT_TRUE(comes_through(play, 5));
    play.run(1);
    EXPECT_EQ(play.world.colliders().front().opened, 0);
}

TEST(OpenDoors, OthersStayOutAndDoNotKeepItOut) {
    Play play(gatehouse() + rising_leaf + actor("other", "grunt", {0, 0, -3}) + doorman("", {0, 0, -19}));
    play.run(3);
    EXPECT_FALSE(play.world.colliders().front().open);
    EXPECT_TRUE(comes_through(play, 9));
}

TEST(OpenDoors, APathLeadsThroughADoorOnlyForWhoMayOpenItAndOnlyIfThatIsShorter) {
    Play play(gatehouse(0.8F, 8) + rising_leaf + actor("other", "grunt", {5, 0, -9}) + doorman() +
              doorman("cost = 30", {-5, 0, -9}, "shy"));
    PathQuery query;
    const auto metres_for = [&](const std::string& name) {
        return value_of(query.find(play.world, play.get(name).kind, {0, 0, -5}, {0, 0, 5})).length;
    };
    EXPECT_NEAR(metres_for("e"), 10, 0.1);
    EXPECT_GT(metres_for("other"), 18);
    EXPECT_EQ(metres_for("shy"), metres_for("other"));
}

TEST(OpenDoors, In2dACostlyDoorIsJumpedRound) {
    for (const bool is_shy : {false, true}) {
        Play play(strip + slab({-3, 2.2F}, {3, 2.4F}) + slab({-0.1F, 0}, {0.1F, 2.2F}) +
                  "door = 'gate'\ntravel = [0, -3]\nspeed = 9\n" + climber({9, 0}) + foe("grunt", {-9, 0}) +
                  "jump = { height = 3 }\nopen_doors = { cost = " + (is_shy ? "90" : "1") + " }\n");
        play.run(8);
        EXPECT_GT(play.at("e").x, 5);
        EXPECT_EQ(times_of(play, events::door_opening), is_shy ? 0 : 1);
    }
}

TEST(OpenDoors, ALockedDoorOpensOnlyForThoseWhoAreGivenItAndClosesBehindThem) {
    const std::string far_lever = "[[trigger]]\nmin = [9, 0, 9]\nmax = [10, 2, 10]\nuse = true\nopen = ['gate']\n";
    const std::string handle = "[[trigger]]\nmin = [-1, 0, 0]\nmax = [1, 2, 1]\nuse = true\nopen = ['gate']\n";
    struct Case {
        std::string trigger;
        std::string keys;
        bool passes = false;
        bool is_left_open = false;
    };
    for (const Case& one :
         {Case{gate_lock, "", false, false}, Case{far_lever, "", false, false}, Case{handle, "", true, true},
          Case{handle + "reset = 1\n", "", true, false}, Case{gate_lock, "names = ['Gate']", true, false},
          Case{gate_lock, "locked = true", true, false}, Case{gate_lock, "locked = true, close = 'never'", true, true},
          Case{"", "names = ['other']", false, false}}) {
        Play play(gatehouse() + rising_leaf + one.trigger + doorman(one.keys));
        EXPECT_EQ(comes_through(play, 6), one.passes) << one.trigger << one.keys;
        play.run(1);
        EXPECT_EQ(bool{play.world.colliders().front().open}, one.is_left_open) << one.trigger << one.keys;
    }
}

TEST(OpenDoors, ALockedDoorClosesThoughItsOpenerDiesButNotOnceThePlayerHasSpentTheKey) {
    for (const bool unlocks : {false, true}) {
        Play play(gatehouse() + "items = { key = 1 }\n" + rising_leaf + gate_lock + doorman("names = ['gate']"));
        while (!play.world.colliders().front().open && play.time() < 4) play.step();
        Snapshot snapshot;
        play.world.snapshot(snapshot);
        const auto go_on = [&] {
            if (unlocks) play.tap(Button::use);
            play.give({play.get("e").id, Kill{}});
            play.run(2);
            return play.world.hash();
        };
        const std::uint64_t hash = go_on();
        EXPECT_EQ(bool{play.world.colliders().front().open}, unlocks);
        play.world.restore(snapshot);
        EXPECT_EQ(go_on(), hash);
    }
}

TEST(OpenDoors, ASaveClosesTheRightDoorAfterTheLevelIsEdited) {
    const std::string rest = rising_leaf + doorman("close = 'always'");
    Play before(gatehouse() + rest);
    while (!before.world.colliders().front().open && before.time() < 4) before.step();
    const TempFolder folder;
    ASSERT_FALSE(save_to_file(before.world, folder.path() / "door.save", ""));
    Play after(gatehouse() + box({8, 0, 8}, {9, 1, 9}) + "door = 'new'\nopen = true\ntravel = [0, 1, 0]\nspeed = 1\n" +
               rest);
    value_of(load_from_file(after.world, folder.path() / "door.save"));
    after.run(4);
    EXPECT_GT(after.at("e").z, 4);
    EXPECT_TRUE(after.world.colliders()[0].open);
    EXPECT_FALSE(after.world.colliders()[1].open);
}

TEST(OpenDoors, ADoorThatATriggerHoldsShutDoesNotFlap) {
    Play play(gatehouse() + rising_leaf +
              "[[trigger]]\nmin = [-2, 0, 8]\nmax = [2, 2, 10]\nclose = ['gate']\nrepeat = true\n" +
              doorman("locked = true"));
    EXPECT_FALSE(comes_through(play, 5));
    EXPECT_EQ(times_of(play, events::door_opening), 0);
}

TEST(OpenDoors, ANameThatNoDoorHasIsWarnedOf) {
    const Scene scene = value_of(scene_from(gatehouse() + rising_leaf + doorman("names = ['gaet']")));
    ASSERT_EQ(scene.warnings.size(), 1U);
    EXPECT_THAT(scene.warnings.front().cause, testing::ContainsRegex("not the name of a door.*gate"));
    EXPECT_EQ(value_of(scene_from(gatehouse() + "open_doors = {}\n")).warnings.size(), 1U);
}

}  // namespace
}  // namespace lunge::test
