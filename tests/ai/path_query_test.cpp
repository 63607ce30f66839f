#include <gmock/gmock.h>

#include "lunge/ai/paths.hpp"
#include "support/play.hpp"
#include "support/side_on.hpp"

namespace lunge::test {
namespace {

// A wall across the floor, with a door in the middle and a way round at one end.
const std::string gated = ground + box({-20, 0, -5.3F}, {-1.1F, 3, -5}) + box({1.2F, 0, -5.3F}, {16, 3, -5}) +
                          box({-1.1F, 0, -5.3F}, {1.2F, 3, -5}) + "door = 'gate'\ntravel = [0, 3, 0]\nspeed = 9\n";

TEST(PathQuery, GoesThroughADoorOnlyWhileThatIsOpen) {
    Play play(gated + scout + "paths = true\n");
    PathQuery paths;
    const auto find = [&] { return value_of(paths.find(play.world, play.get().kind, play.at(), {0, 0, -10})); };
    Snapshot closed;
    play.world.snapshot(closed);
    const std::uint64_t hash = play.world.hash();
    EXPECT_TRUE(find().reaches_goal);
    EXPECT_NEAR(find().length, 35, 2);
    EXPECT_EQ(play.world.hash(), hash);
    play.give({{}, SetDoor{1, true}});
    play.step();
    EXPECT_NEAR(find().length, 10, 0.1);
    EXPECT_NEAR(distance(find().waypoints.back().position, {0, 0, -10}), 0, 0.15);
    EXPECT_TRUE(value_of(paths.find(play.world, play.get().kind, up(7), {0, 0, -10})).reaches_goal) << "from mid-air";
    play.world.restore(closed);
    EXPECT_GT(find().length, 30);
}

TEST(PathQuery, TakesTheLinksOfTheKindAndSaysWhenItFallsShort) {
    const std::string terraces = ground + box({-20, 0, -20}, {20, 0.83F, -5}) + box({-20, 0, -20}, {20, 9, -15});
    Play play(terraces + scout + "paths = true\n" + actor("g", "grunt", {9, 0, 9}) + "jump = false\n");
    PathQuery paths;
    const WholePath up = value_of(paths.find(play.world, play.get().kind, {}, {3, 0.83F, -10}));
    EXPECT_TRUE(up.reaches_goal);
    const auto jump =
        std::ranges::find_if(up.waypoints, [](const WholePath::Waypoint& one) { return one.link.has_value(); });
    ASSERT_NE(jump, up.waypoints.end());
    EXPECT_EQ(jump->link->type, Link::Type::jump);
    EXPECT_NEAR(jump->position.y, 0.83, 0.15);
    EXPECT_FALSE(value_of(paths.find(play.world, play.get("g").kind, {}, {3, 0.83F, -10})).reaches_goal);
    EXPECT_FALSE(value_of(paths.find(play.world, play.get().kind, {}, {0, 9, -18})).reaches_goal);
    EXPECT_TRUE(value_of(paths.find(play.world, play.get().kind, {500, 0, 0}, {})).waypoints.empty());
}

TEST(PathQuery, GivesEveryCornerOfALongMaze) {
    std::string maze = box({-4, -1, -310}, {4, 0, 4});
    for (int wall = 1; wall <= 100; ++wall) {
        const float z = -3 * static_cast<float>(wall);
        maze += box({wall % 2 == 0 ? -4.0F : -2.0F, 0, z}, {wall % 2 == 0 ? 2.0F : 4.0F, 3, z + 0.4F});
    }
    Play play(maze + scout + "paths.links = false\n");
    const WholePath path = value_of(PathQuery().find(play.world, play.get().kind, {}, {0, 0, -305}));
    EXPECT_TRUE(path.reaches_goal);
    EXPECT_GT(path.waypoints.size(), 128U);
    Vec3 last;
    for (const WholePath::Waypoint& next : path.waypoints)
        EXPECT_FALSE(play.world.collision().blocks(std::exchange(last, next.position) + up(), next.position + up()));
}

TEST(PathQuery, WorksIn2DAndFollowsTheWorldToOtherRules) {
    PathQuery paths;
    for (const float width : {9.0F, 30.0F}) {
        Play play(side_on + slab({-1, -1}, {width, 0}) + "[player]\nat = [0, 0]\npaths = true\n");
        EXPECT_EQ(value_of(paths.find(play.world, play.get().kind, {}, {20, 0})).reaches_goal, width > 20);
    }
}

TEST(PathQuery, SaysWhatToDoForAKindWithNoNavmesh) {
    Play play(ground + scout);
    PathQuery paths;
    EXPECT_THAT(paths.find(play.world, play.get().kind, {}, {1, 0, 1}).error().cause,
                testing::HasSubstr("paths = true"));
    EXPECT_FALSE(paths.find(play.world, 99, {}, {}));
    EXPECT_FALSE(paths.find(play.world, 0, {std::nanf(""), 0, 0}, {}));
}

}  // namespace
}  // namespace lunge::test
