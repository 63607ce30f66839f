#include "checking.hpp"
#include "lunge/core/number_text.hpp"
#include "support/threads.hpp"

namespace lunge::test {
namespace {

// A hall along z, with the player at 0 and the goal at its north end. Gates are too wide to jump round.
std::string hall(float north = -12, float south = 10, float half_width = 2, const std::string& goal = "") {
    return box({-half_width, -1, north}, {half_width, 0, south}) + scout +
           zone("goal", {-half_width, 0, north}, {half_width, 2, north + 1}) + goal;
}

std::string gate_at(float z, const std::string& name, float speed = 12) {
    return box({-25, 0, z - 0.25F}, {25, 4, z + 0.25F}) + "door = '" + name +
           "'\ntravel = [0, -4.1, 0]\nspeed = " + number_text(speed) + "\n";
}

std::string trigger_at(Vec3 feet, const std::string& keys) {
    return "[[trigger]]\nmin = " + point_text(feet - Vec3{0.6F, 0, 0.6F}) +
           "\nmax = " + point_text(feet + Vec3{0.6F, 2, 0.6F}) + "\n" + keys + "\n";
}

// Its lock is on the side of the start.
std::string locked_gate(float z, const std::string& name, const std::string& terms = "take = { key = 1 }") {
    return gate_at(z, name) + trigger_at({0, 0, z - std::copysign(1.0F, z)},
                                         "name = '" + name + "'\nuse = true\nopen = ['" + name + "']\n" + terms);
}

std::string lying_at(Vec3 feet, const std::string& gift = "give = { key = 1 }") {
    return zone("pickup", feet - Vec3{0.3F, 0, 0.3F}, feet + Vec3{0.3F, 0.8F, 0.3F}) + gift + "\n";
}

const std::string a_gem = "add = { gems = 1 }";
const std::string no_gems = "[variables]\ngems = 0\n";

std::string gems_about(int count, float half_width) {
    std::string text = no_gems;
    Random random{7};
    for (int gem = 0; gem < count; ++gem) {
        const float x = random.between(-half_width, half_width);
        text += lying_at({x, 0, random.between(-3, 14)}, a_gem);
    }
    return text;
}

TEST(CheckLocks, FetchesAChainOfKeysFromBehindTheStart) {
    const std::string text = hall(-16, 20) + lying_at({1, 0, 9}, "give = { a = 1 }") +
                             locked_gate(-4, "first", "take = { a = 1 }") + lying_at({-1, 0, -7}, "give = { b = 1 }") +
                             locked_gate(12, "second", "has = { b = 1 }") + lying_at({0, 0, 19}, "give = { c = 1 }") +
                             locked_gate(-10, "third", "take = { b = 1, c = 1 }");
    for (const int rate : {20, 45}) {
        const CheckReport report = check_of(value_of(scene_from(at_rate(rate) + text)), 8000);
        EXPECT_TRUE(report.completable);
        EXPECT_THAT(faults_in(report), ElementsAre());
    }
}

TEST(CheckLocks, CountsGemsWithoutTryingEverySetOfThem) {
    for (const int wanted : {10, 20}) {
        const CheckReport report =
            brisk_check_of(hall(-9, 15, 8) + gems_about(20, 7) +
                               locked_gate(-6, "exit", "when = { gems = " + number_text(wanted) + " }"),
                           4000);
        EXPECT_TRUE(report.completable);
    }
}

TEST(CheckLocks, TakesEveryGemBeforeEachDropThatCannotBeClimbed) {
    std::string text = no_gems + hero("scout", {0, 9, 0});
    for (const float step : {0.0F, 1.0F, 2.0F, 3.0F}) {
        const float top = 9 - 3 * step;
        text += box({-7, -1, -4 * step - 3}, {7, top, -4 * step + 1}) + lying_at({-6, top, -4 * step}, a_gem) +
                lying_at({6, top, -4 * step}, a_gem);
    }
    EXPECT_TRUE(brisk_check_of(text + trigger_at({0, 0, -14}, "when = { gems = 8 }\noutcome = 'won'")).completable);
}

// The walls are thinner than the search's cells.
TEST(CheckLocks, TakesAKeyBackRoundThinWalls) {
    std::string text = hall(-7, 13, 7) + locked_gate(-4, "gate") + lying_at({0, 0, 12});
    for (const float side : {-1.0F, 1.0F}) {
        const float z = 6.75F + 1.5F * side;
        text += box({-15 + 10 * side, 0, z - 0.05F}, {15 + 10 * side, 4, z + 0.05F});
    }
    EXPECT_TRUE(brisk_check_of(text).completable);
}

TEST(CheckLocks, SaysWhatALockLacks) {
    const auto lack_in = [](const std::string& text, double budget = 1000) {
        const CheckReport report = brisk_check_of(hall(-7, 3) + text, budget);
        EXPECT_FALSE(report.completable);
        const auto lock = std::ranges::find(report.problems, Fault::lock, &Problem::type);
        return lock != report.problems.end() ? lock->text : "";
    };
    const std::string gate = locked_gate(-4, "gate");
    EXPECT_EQ(lack_in(gate), "trigger 'gate' at [0, 1, -3] never fired: it needs 'key', which nothing gives");
    EXPECT_THAT(lack_in(gate + lying_at({0, 8, 2})), HasSubstr("it needs 'key', and none was reached"));
    EXPECT_THAT(lack_in(gate + lying_at({1, 0, -5}), 8000), HasSubstr("it needs 'key', which is behind its own door"));
    EXPECT_THAT(lack_in(no_gems + locked_gate(-4, "gate", "when = { gems = 3 }") + lying_at({1, 0, 1}, a_gem) +
                        lying_at({-1, 0, 2}, a_gem) + lying_at({0, 8, 2}, a_gem)),
                HasSubstr("it needs 3 of 'gems', and only 2 can be had"));
}

TEST(CheckLocks, NamesTheDoorThatWastesTheOnlyKey) {
    const std::string doors = hall(-9, 9) + lying_at({1, 0, 1}) + locked_gate(-4, "exit") + locked_gate(4, "closet");
    const CheckReport report = brisk_check_of(doors, 8000);
    EXPECT_TRUE(report.completable);
    ASSERT_THAT(faults_in(report), ElementsAre(Fault::stuck));
    EXPECT_EQ(report.problems[0].text, "no way to win found after spending 'key' on trigger 'closet' at [0, 1, 3]");
    EXPECT_THAT(faults_in(brisk_check_of(doors + lying_at({1, 0, 8}))), ElementsAre());
    EXPECT_THAT(faults_in(brisk_check_of(doors + lying_at({-1, 0, -1}))), ElementsAre());

    Threads threads(3);
    const CheckReport shared = brisk_check_of(doors, 8000, &threads);
    ASSERT_TRUE(shared.run);
    EXPECT_EQ(shared.run->path, report.run->path);
    EXPECT_EQ(shared.spent, report.spent);
}

TEST(CheckLocks, ItMayTakeTwoWrongDoorsToGetStuck) {
    const CheckReport report =
        brisk_check_of(hall(-7, 11) + lying_at({1, 0, 1}, "give = { key = 2 }") + locked_gate(-4, "exit") +
                           locked_gate(4, "closet") + locked_gate(8, "cupboard"),
                       12'000);
    ASSERT_THAT(faults_in(report), ElementsAre(Fault::stuck));
    EXPECT_EQ(report.problems[0].subject, "trigger 'cupboard'");
}

TEST(CheckLocks, StartsAFerryAndRidesIt) {
    const std::string banks = box({-2, -1, -4}, {2, 0, 8}) + box({-2, -1, -24}, {2, 0, -20}) + scout +
                              zone("goal", {-2, 0, -24}, {2, 2, -23}) + box({-1, -0.5F, -6}, {1, 0, -4}) +
                              "name = 'ferry'\ntravel = [0, 0, -14]\nspeed = 3\n";
    EXPECT_TRUE(brisk_check_of(banks + trigger_at({1, 0, 7}, "use = true\nstart = ['ferry']")).completable);
    EXPECT_FALSE(is_won_at_a_glance(banks + trigger_at({1, 9, 7}, "use = true\nstart = ['ferry']")));
}

TEST(CheckLocks, RunsForATimedDoor) {
    const auto open_for = [](const std::string& seconds) {
        return hall(-9, 20) + gate_at(-4, "gate") +
               trigger_at({0, 0, 19}, "use = true\nopen = ['gate']\nreset = " + seconds);
    };
    const CheckReport report = brisk_check_of(open_for("4.2"));
    EXPECT_TRUE(report.completable);
    EXPECT_THAT(faults_in(report), ElementsAre());
    EXPECT_FALSE(is_won_at_a_glance(open_for("2.5")));
}

TEST(CheckLocks, ThrowsALeverThereAndBack) {
    const std::string lever =
        "[variables]\nthrown = 0\n" +
        trigger_at({1, 0, 1}, "use = true\nreset = 0\nunless = { thrown = 1 }\nset = { thrown = 1 }") +
        trigger_at({1, 0, 1}, "use = true\nreset = 0\nwhen = { thrown = 1 }\nset = { thrown = 0 }") +
        "[[trigger]]\nreset = 0\nwhen = { thrown = 1 }\nopen = ['back']\n"
        "[[trigger]]\nreset = 0\nunless = { thrown = 1 }\nopen = ['front']\n";
    const CheckReport report = brisk_check_of(hall() + lever + gate_at(4, "back") + gate_at(-3, "front") +
                                              lying_at({0, 0, 9}) + locked_gate(-8, "exit"));
    EXPECT_TRUE(report.completable);
    EXPECT_THAT(faults_in(report), ElementsAre());
}

TEST(CheckLocks, WaitsOnAPlateAndShootsATarget) {
    const std::string shut = hall(-7, 4) + gate_at(-4, "gate");
    EXPECT_TRUE(brisk_check_of(shut + trigger_at({1, 0, 3}, "delay = 9\nopen = ['gate']")).completable);
    const std::string armed =
        box({-2, -1, -7}, {2, 0, 4}) + scout + "gun = {}\n" + zone("goal", {-2, 0, -7}, {2, 2, -6});
    EXPECT_TRUE(brisk_check_of(armed + gate_at(-4, "gate") + box({-0.3F, 6, 12}, {0.3F, 7, 12.3F}) +
                               trigger_at({0, 5.5F, 12}, "shot = true\nopen = ['gate']"))
                    .completable);
}

TEST(CheckLocks, GetsWhatEnemiesDropAndSaysWhenThatIsLuck) {
    const std::string shut = hall(-7, 8) + locked_gate(-4, "gate");
    const auto jailer = [](const std::string& chance) {
        return actor("jailer", "grunt", {1, 0, 7}) + "drops = [{ give = { key = 1 }, chance = " + chance + " }]\n";
    };
    const CheckReport sure = brisk_check_of(shut + jailer("1"));
    ASSERT_TRUE(sure.completable);
    EXPECT_THAT(faults_in(sure), ElementsAre());
    EXPECT_GT(std::ranges::max(sure.run->path, {}, &Vec3::z).z, 6);
    const CheckReport lucky = brisk_check_of(shut + jailer("0.25"));
    EXPECT_TRUE(lucky.completable);
    ASSERT_THAT(faults_in(lucky), ElementsAre(Fault::luck));
    EXPECT_THAT(lucky.problems[0].text, HasSubstr("'jailer' at [1, 0.4, 7], whose chance is 0.25"));
    EXPECT_THAT(faults_in(brisk_check_of(shut + jailer("0.25") + lying_at({-1, 0, 7.5F}))), ElementsAre());
}

TEST(CheckLocks, ASpawnerDropsForAllOfItsActorsOnceItIsStarted) {
    const auto nest = [](int total, float switch_height) {
        return "[kinds.imp]\nbase = 'grunt'\ndrops = [{ give = { key = 1 } }]\n" + hall(-7, 5) +
               locked_gate(-4, "gate", "take = { key = 3 }") +
               "[[spawner]]\nname = 'nest'\nkind = 'imp'\nat = [1, 0, 4]\ntotal = " + number_text(total) + "\n" +
               trigger_at({-1, switch_height, 2}, "use = true\nstart = ['nest']");
    };
    EXPECT_TRUE(brisk_check_of(nest(3, 0)).completable);
    EXPECT_FALSE(is_won_at_a_glance(nest(2, 0)));
    EXPECT_FALSE(is_won_at_a_glance(nest(3, 9)));
}

class CheckChain : public testing::Test {
protected:
    CheckReport check_from(const std::string& first, double budget = 1500) {
        return check_of(value_of(load_scene(write("first.toml", first))), budget);
    }

    std::filesystem::path write(const std::string& name, const std::string& text) {
        return folder.write(name, at_rate(20) + text);
    }

    static std::string leading_to(const std::string& file) { return "next = '" + file + "'\n"; }

    TempFolder folder;
};

TEST_F(CheckChain, BringsAnOptionalKeyOnToA2DScene) {
    write("cellar.toml",
          "dimensions = 2\n[player]\nkind = 'scout'\nat = [0, 0]\n"
          "[[box]]\nmin = [-3, -1]\nmax = [9, 0]\n"
          "[[trigger]]\nmin = [6, 0]\nmax = [8, 2]\nuse = true\ntake = { key = 1 }\noutcome = 'won'\n");
    const std::string first = hall(-3, 20, 2, leading_to("cellar.toml"));
    const CheckReport yes = check_from(first + lying_at({1, 0, 19}));
    EXPECT_TRUE(yes.completable);
    EXPECT_THAT(yes.next, HasSubstr("cellar.toml"));
    ASSERT_EQ(yes.later.size(), 1U);
    EXPECT_TRUE(yes.later[0].on_route && yes.later[0].run && yes.later[0].rules.is_2d());
    EXPECT_GT(std::ranges::max(yes.run->path, {}, &Vec3::z).z, 18);

    const CheckReport no = check_from(first);
    EXPECT_TRUE(no.run);
    EXPECT_FALSE(no.completable);
    EXPECT_THAT(faults_in(no.later.at(0)), ElementsAre(Fault::no_route, Fault::lock));
}

TEST_F(CheckChain, GoesBackToAHubWithWhatOpensItsLastDoor) {
    write("first.toml", "");
    write("crypt.toml", hall(-3, 5, 2, leading_to("first.toml")) + lying_at({1, 0, 4}));
    const CheckReport report =
        check_from(hall(-7, 5) + locked_gate(-4, "last") + trigger_at({0, 0, 4}, leading_to("crypt.toml")));
    EXPECT_TRUE(report.completable);
    EXPECT_THAT(faults_in(report), ElementsAre());
    ASSERT_EQ(report.later.size(), 2U);
    EXPECT_THAT(report.later[1].scene.file, HasSubstr("first.toml"));
    EXPECT_EQ(report.later[1].next, "");
}

TEST_F(CheckChain, ReportsEveryBranchAndStopsOnALoop) {
    write("good.toml", hall(-3, 2));
    write("bad.toml", hall(-7, 2) + box({-25, 0, -4}, {25, 4, -3}));
    write("lost.toml", hall(-3, 2));
    const CheckReport report =
        check_from(hall(-3, 5, 2, leading_to("good.toml")) + trigger_at({0, 0, 4}, leading_to("bad.toml")) +
                   trigger_at({0, 9, 4}, leading_to("lost.toml")));
    EXPECT_TRUE(report.completable);
    ASSERT_THAT(faults_in(report), ElementsAre(Fault::no_route));
    EXPECT_EQ(report.problems[0].subject, "the goal that leads to 'lost.toml'");
    ASSERT_EQ(report.later.size(), 2U);
    EXPECT_FALSE(report.later[1].on_route);
    EXPECT_THAT(faults_in(report.later[1]), ElementsAre(Fault::no_route));
    EXPECT_THAT(report.unreached, ElementsAre(HasSubstr("lost.toml")));
    EXPECT_TRUE(check_from(hall(-3, 2, 2, leading_to("first.toml"))).completable);
}

TEST_F(CheckChain, AKeyThatIsSpentInOneSceneIsMissedInTheNext) {
    write("vault.toml", hall(-7, 2) + locked_gate(-4, "vault"));
    const CheckReport report =
        check_from(hall(-3, 7, 2, leading_to("vault.toml")) + lying_at({1, 0, 1}) + locked_gate(4, "closet"), 8000);
    EXPECT_TRUE(report.completable);
    ASSERT_THAT(faults_in(report), ElementsAre(Fault::stuck));
    EXPECT_EQ(report.problems[0].subject, "trigger 'closet'");
}

TEST_F(CheckChain, AFightLeadsOnToo) {
    write("after.toml", hall(-3, 2));
    const CheckReport report = check_from(box({-2, -1, -12}, {2, 0, 2}) + scout + actor("boss", "grunt", {0, 0, -11}) +
                                          "[[trigger]]\nbeaten = ['boss']\n" + leading_to("after.toml"));
    EXPECT_TRUE(report.completable && report.by_reach_alone);
    EXPECT_EQ(report.later.size(), 1U);
}

}  // namespace
}  // namespace lunge::test
