#include "lunge/ai/blockages.hpp"

#include "lunge/collide/shapes.hpp"
#include "support/rates.hpp"
#include "support/side_on.hpp"

namespace lunge::test {
namespace {

// A wall at z = 0 with a doorway at x = 0, and unless it is whole, a way round its end at x = 13.
std::string parted_yard(bool whole = false) {
    return ground + box({-20, 0, -0.5F}, {-1.5F, 4, 0.5F}) + box({1.5F, 0, -0.5F}, {whole ? 20.0F : 13.0F, 4, 0.5F});
}
const std::string chase_across =
    hero("scout", {0, 0, 8}) + "health = { max = 100000 }\n" + actor("e", "grunt", {0.3F, 0, -8});
const std::string plug = box({-1.5F, 0, -0.3F}, {1.5F, 4, 0.3F});
constexpr ColliderChange crate{.user = 5, .position = {0, 1, 0}, .scale = {3.2F, 2, 1}};

bool gets_there(World& world, double seconds) {
    for (const double end = world.time() + seconds; world.time() < end;) {
        if (std::ranges::count(world.step(), events::damaged, &Event::type) > 0) return true;
    }
    return false;
}

SUITE_AT_EACH_RATE(Blockage);

TEST_P(Blockage, WhateverFillsADoorwaySendsThemRound) {
    const std::string gate = "travel = [0, -4.1, 0]\nspeed = 5\n";
    const std::string slid_in =
        box({-4.5F, 0, -0.3F}, {-1.5F, 4, 0.3F}) + "door = 'a'\ntravel = [3, 0, 0]\nspeed = 5\nopen = true\n";
    std::string statues;
    for (const float x : {-1.0F, 0.0F, 1.0F}) statues += actor("s" + std::to_string(x), "dummy", {x, 0, 0});
    for (const std::string& filling :
         {plug + gate + "door = 'a'\n" + plug + gate + "door = 'b'\nopen = true\n", slid_in,
          plug + "travel = [0, 0.2, 0]\nspeed = 0.1\n", plug + "travel = [0.2, 0, 0]\nspeed = 3\n", statues}) {
        Play play(rate + parted_yard() + chase_across + filling);
        EXPECT_TRUE(gets_there(play.world, 20)) << filling;
    }
}

TEST_P(Blockage, SoDoesAHostsColliderOrItsOwnSolid) {
    Play play(rate + parted_yard() + chase_across);
    const TriangleMesh own(box_triangles({{-2, 0, -0.7F}, {2, 2, 0.7F}}));
    std::vector<Spawn> spawns;
    for (const SceneActor& one : play.scene.actors) spawns.push_back(one.spawn);
    World hosted(play.world.rules(), 1, spawns, &own);
    EXPECT_TRUE(gets_there(hosted, 20));
    play.world.step({.colliders = {&crate, 1}});
    EXPECT_TRUE(gets_there(play.world, 20));
}

TEST_P(Blockage, WithNoWayRoundItWaitsAndComesOnWhenThatHasGone) {
    Play play(rate + parted_yard(true) + chase_across);
    play.world.step({.colliders = {&crate, 1}});
    play.run(7);
    play.run(2, [&] { ASSERT_EQ(play.get("e").moved, Vec3{}); });
    EXPECT_GT(play.at("e").z, -2);
    play.world.step({.collider_removals = {&crate.user, 1}});
    EXPECT_TRUE(gets_there(play.world, 7));
    EXPECT_TRUE(play.world.rows<Blockages>().empty());
}

TEST_P(Blockage, ItFindsTheWayOutOfAPenInTheOpen) {
    Play play(rate + ground + chase_across);
    const std::array<ColliderChange, 3> pen{{{1, {0, 1, -3}, {}, {9, 2, 0.3F}},
                                             {2, {-4.5F, 1, -7}, {}, {0.3F, 2, 8}},
                                             {3, {4.5F, 1, -7}, {}, {0.3F, 2, 8}}}};
    play.world.step({.colliders = pen});
    EXPECT_TRUE(gets_there(play.world, 25));
}

TEST_P(Blockage, InTwoDimensionsItTakesTheWayOverTheTop) {
    Play play(rate + strip + slab({-4, 2}, {4, 2.2F}) + slab({-0.4F, 0}, {0.4F, 1.9F}) +
              "travel = [0, 0.05]\nspeed = 0.01\n" + climber({9, 0}) + foe("ninja", {-9, 0}) +
              "jump = { height = 2.8 }\n");
    EXPECT_TRUE(gets_there(play.world, 15));
}

TEST(Blockages, RewindAsAllElseDoes) {
    Play play(parted_yard() + chase_across);
    play.world.step({.colliders = {&crate, 1}});
    Snapshot before;
    play.world.snapshot(before);
    ASSERT_TRUE(gets_there(play.world, 20));
    const std::uint64_t hash = play.world.hash();
    play.world.restore(before);
    gets_there(play.world, 20);
    EXPECT_EQ(play.world.hash(), hash);
}

}  // namespace
}  // namespace lunge::test
