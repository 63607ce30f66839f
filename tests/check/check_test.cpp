#include "checking.hpp"
#include "lunge/sim/self.hpp"
#include "support/side_on.hpp"
#include "support/threads.hpp"

namespace lunge::test {
namespace {

std::string goal_across(float gap) {
    return box({-3, -1, -4}, {3, 0, 4}) + box({-3, -1, -10 - gap}, {3, 0, -4 - gap}) +
           zone("goal", {-1, 0, -9 - gap}, {1, 2, -8 - gap});
}

TEST(Check, UsesAttacksThatCarryTheBody) {
    const std::string tower = box({-4, -1, -4}, {4, 0, 4}) + box({-4, -1, -8}, {4, 3.7F, -4}) +
                              zone("goal", {-4, 3.7F, -8}, {4, 5, -6}) + scout;
    EXPECT_FALSE(check_of(tower).run);
    EXPECT_TRUE(check_of(tower + "attacks.rise = { button = 'heavy', leap = 14, move = 1 }\n").run);
    EXPECT_TRUE(check_of(tower + "attacks.rocket = { button = 'fire', windup = 0.1, commits = false, knockback = 15, "
                                 "shot = { speed = 30, splash = 4 } }\n")
                    .run);
}

TEST(Check, FindsTheJumpsThatItSaysThePlayerClearsAndNoWiderOne) {
    const Play play(ground + scout);
    const Reach reach = value_of(measure_reach(play.world.rules(), play.get().kind));
    // 6 m/s for the 0.69 s of a jump and 0.1 s of coyote time, and a little for the body's width.
    EXPECT_NEAR(reach.widest_gap, 5.1, 0.3);
    EXPECT_NEAR(reach.highest_ledge, 1.25, 0.11);
    EXPECT_THAT(faults_in(check_of(goal_across(reach.widest_gap - 0.1F) + scout)), ElementsAre());
    const CheckReport no = check_of(goal_across(reach.widest_gap + 0.5F) + scout);
    EXPECT_FALSE(no.run);
    ASSERT_THAT(faults_in(no), ElementsAre(Fault::no_route));
    EXPECT_THAT(no.problems[0].text, HasSubstr("no route found to the goal; the closest point reached is"));
    EXPECT_LT(no.problems[0].position.z, -2.5);
}

TEST(Check, DashesOnlyLevelIn3DAsAPlayersControlsDo) {
    const Play play(ground + scout + "dash = { air_dashes = 1 }\n");
    const Reach reach = value_of(measure_reach(play.world.rules(), play.get().kind));
    EXPECT_GT(reach.widest_gap, 8);
    EXPECT_LT(reach.highest_ledge, 1.7);
}

TEST(Check, RidesAPlatformAndKeepsOffAHazard) {
    const std::string ferry = "[[box]]\nmin = [-1, -0.5, -6]\nmax = [1, 0, -4]\ntravel = [0, 0, -18]\nspeed = 3\n";
    EXPECT_TRUE(check_of(goal_across(20) + scout + ferry).run);
    EXPECT_FALSE(check_of(goal_across(0) + scout + zone("hazard", {-30, 0, -6}, {30, 9, -5})).run);
}

TEST(Check, OpensADoorFromItsSwitchAndWaitsForATimedOne) {
    const std::string gate =
        goal_across(0) + scout +
        "[[box]]\ndoor = 'd'\nmin = [-9, 0, -5]\nmax = [9, 4, -4.5]\ntravel = [0, 5, 0]\nspeed = 9\n";
    EXPECT_FALSE(check_of(gate).run);
    EXPECT_TRUE(check_of(gate + "[[trigger]]\nmin = [2, 0, 3]\nmax = [3, 1, 4]\nopen = ['d']\n").run);
    EXPECT_TRUE(check_of(gate + "[[trigger]]\ntime = 45\nopen = ['d']\n").run);
}

TEST(Check, UsesWallsLaddersHooksAndMarkers) {
    const std::string cliff =
        side_on + slab({-6, -1}, {4, 0}) + slab({4, -1}, {9, 12}) + slab({7, 12}, {8, 14}, "zone") + "type = 'goal'\n";
    const std::string bare = climber() + "wall = false\ndash = false\n";
    EXPECT_TRUE(check_of(cliff + climber()).run);
    EXPECT_FALSE(check_of(cliff + bare).run);
    EXPECT_TRUE(check_of(cliff + bare + slab({2, 0}, {3, 12}, "zone") + "type = 'ladder'\n").run);
    EXPECT_TRUE(check_of(goal_across(18) + hero("runner")).run);
    EXPECT_TRUE(check_of(goal_across(18) + hero("shinobi")).run);
}

struct Rocket {
    static constexpr Name name{"rocket"};
    static constexpr OwnButton button{Name("rocket")};

    void tick(Self& self) const {
        if (self.pressed(button) && self.actor().motor.grounded) self.actor().motor.velocity.y = 25;
    }
};

TEST(Check, UsesAnAbilityOfTheUsersOwn) {
    Catalog catalog = standard_catalog();
    catalog.parts.set(Rocket{});
    catalog.buttons.push_back(Rocket::button);
    EXPECT_FALSE(check_of(goal_across(10) + scout, catalog).run);
    EXPECT_TRUE(check_of(goal_across(10) + scout + "rocket = {}\n", catalog).run);
}

TEST(Check, NamesWhatItCannotReachPitsAndBuriedActors) {
    const std::string floor = box({-12, -5, -12}, {12, 0, 2}) + box({-12, -5, 2}, {12, -4, 12}) +
                              box({-12, -5, 8}, {12, 9, 12}) + box({-12, -5, 2}, {-3, 9, 8}) +
                              box({3, -5, 2}, {12, 9, 8});
    const CheckReport report =
        check_of(floor + scout + zone("goal", {-1, 0, -11}, {1, 2, -10}) + zone("pickup", {5, 1, -5}, {6, 2, -4}) +
                 zone("pickup", {5, 8, -5}, {6, 9, -4}) + zone("checkpoint", {-9, 9, 4}, {-8, 11, 5}) +
                 actor("buried", "dummy", {8, -0.5F, -8}));
    EXPECT_TRUE(report.run);
    ASSERT_THAT(faults_in(report), ElementsAre(Fault::pickup, Fault::checkpoint, Fault::pit, Fault::spawn));
    EXPECT_EQ(report.problems[0].position, (Vec3{5.5F, 8.5F, -4.5F}));
    EXPECT_NEAR(report.problems[2].position.y, -4, 0.01);
    EXPECT_THAT(report.problems[3].text, HasSubstr("'buried' starts inside a solid"));
}

TEST(Check, NamesACheckpointWithNoSafePlace) {
    for (const float lava : {1.0F, 7.0F}) {
        const CheckReport report =
            check_of(value_of(scene_from(ground + hero("scout", {12, 0, 0}) + zone("goal", {13, 0, -1}, {14, 2, 1}) +
                                         zone("checkpoint", {-1, 0, -1}, {1, 2, 1}) +
                                         zone("hazard", {-lava, 0, -lava}, {lava, 0.1F, lava}))),
                     50);
        EXPECT_EQ(std::ranges::count(faults_in(report), Fault::respawn), lava > 5 ? 1 : 0);
    }
}

TEST(Check, NamesARefugeUnlessTheEnemyCanJumpUpToIt) {
    const std::string yard = box({-9, -1, -9}, {9, 0, 9}) + box({2, 0, 2}, {7, 1, 7}) + scout +
                             zone("goal", {-8, 0, -8}, {-7, 2, -7}) + actor("e", "ninja", {-5, 0, 5});
    const CheckReport report = check_of(yard);
    ASSERT_THAT(faults_in(report), ElementsAre(Fault::refuge));
    EXPECT_NEAR(report.problems[0].position.y, 1, 0.01);
    EXPECT_THAT(faults_in(check_of(yard + "jump = {}\n")), ElementsAre());
}

TEST(Check, AFightIsCheckedForReachAlone) {
    const auto arena = [](float gap) {
        return box({-3, -1, -4}, {3, 0, 4}) + box({-3, -1, -14 - gap}, {3, 0, -4 - gap}) + scout +
               actor("e", "grunt", {0, 0, -12 - gap}) + "[[trigger]]\nbeaten = ['e']\noutcome = 'won'\n";
    };
    const CheckReport yes = check_of(arena(3));
    EXPECT_TRUE(yes.by_reach_alone);
    ASSERT_TRUE(yes.run);
    EXPECT_LT(yes.run->path.back().z, -11);
    EXPECT_THAT(check_of(arena(9)).problems.at(0).text, HasSubstr("no route found to 'e'"));
    EXPECT_THAT(faults_in(check_of(box({-3, -1, -4}, {3, 0, 4}) + scout)), ElementsAre(Fault::no_goal));
}

TEST(Check, AFightMayBeReachedByATeleportInTheLastTick) {
    const CheckReport report =
        check_of(box({-3, -1, -4}, {3, 0, 4}) + box({-1, -1, -16}, {1, 0, -14}) + hero("shinobi") +
                 actor("e", "grunt", {0, 0, -15}) + "[[trigger]]\nbeaten = ['e']\noutcome = 'won'\n");
    ASSERT_TRUE(report.run);
    EXPECT_LT(report.run->path.back().z, -11);
}

TEST(Check, KeepsToItsBudgetAndIsTheSameOnAnyThreads) {
    const Scene scene = value_of(scene_from(goal_across(9) + hero("flyer")));
    Threads threads(3);
    const CheckReport alone = check_of(scene, 500);
    const CheckReport shared = check_of(scene, 500, &threads);
    ASSERT_TRUE(alone.run && shared.run);
    EXPECT_EQ(alone.run->path, shared.run->path);
    EXPECT_EQ(alone.reached, shared.reached);
    EXPECT_EQ(alone.spent, shared.spent);
    EXPECT_NEAR(check_of(value_of(scene_from(goal_across(9) + scout)), 1000).spent, 1000, 200);
}

TEST(Check, WideningAGapInAGameTurnsYesToNo) {
    Scene scene = value_of(load_scene(LUNGE_SOURCE_DIR "/games/ledge/ledge.toml"));
    scene.actors[0].spawn.position = {485, 69 - 84, 0};
    EXPECT_TRUE(check_of(scene, 2000).run);
    constexpr float last_gap = 490;
    const Vec3 farther{40, 0, 0};
    for (Triangle& triangle : scene.setup.level.triangles) {
        if (triangle.bounds().min.x > last_gap) triangle = triangle.moved(farther);
    }
    for (Zone& zone : scene.setup.level.zones) {
        if (zone.bounds.max.x > last_gap - 1) zone.bounds.max += farther;
        if (zone.bounds.min.x > last_gap) zone.bounds.min += farther;
    }
    EXPECT_FALSE(check_of(scene, 2000).run);
}

}  // namespace
}  // namespace lunge::test
