#include <gtest/gtest.h>

#include "lunge/ai/steering.hpp"
#include "support/draw.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

const std::string immortal = "health = { max = 100000 }\n";
const std::string wide_ground = box({-30, -1, -30}, {30, 0, 30});

// An enemy that walks from one place to another at `speed`, and stays there.
std::string walker(const std::string& name, Vec3 from, Vec3 to, float speed = 3) {
    return actor(name, "sawbot", from) + "yaw = " + std::to_string(yaw_of(to - from)) +
           "\nmove = { speed = " + std::to_string(2 * speed) + " }\nsight = false\nbrain = { idle = 'patrol', " +
           "patrol_pause = 1000, patrol_length = " + std::to_string(distance(from, to)) + " }\n";
}

// Two rooms, with a wall between them at z = 0.
std::string rooms_with_door(float middle, float thickness, float width = 1.2F) {
    return box({-8, -1, -11}, {8, 0, 11}) + box({-8, 0, -thickness / 2}, {middle - width / 2, 4, thickness / 2}) +
           box({middle + width / 2, 0, -thickness / 2}, {8, 4, thickness / 2});
}

// How far all of the actors move and turn in the next two seconds.
float unrest(Play& play) {
    float total = 0;
    play.run(2, [&] {
        for (const Actor& one : play.world.actors()) total += length(one.moved) + std::abs(one.turned) / 90;
    });
    return total;
}

// Returns how long the last took, or the limit. One whose place another has taken may stop beside it.
double seconds_to_arrive(Play& play, std::span<const Vec3> goals, double limit) {
    const auto has_arrived = [&](const Actor& one) {
        const Vec3 goal = goals[one.id.slot];
        const auto rests_there = [&](const Actor& other) {
            return other.id != one.id && other.intent.move == Vec2{} && distance(other.position(), goal) < 0.9F;
        };
        return distance(one.position(), goal) < (std::ranges::any_of(play.world.actors(), rests_there) ? 0.9F : 0.3F);
    };
    std::vector<bool> arrived(goals.size());
    while (play.time() < limit && std::ranges::count(arrived, false) > 0) {
        play.step();
        for (const Actor& one : play.world.actors()) arrived[one.id.slot] = arrived[one.id.slot] || has_arrived(one);
    }
    return play.time();
}

SUITE_AT_EACH_RATE(Steer);

TEST_P(Steer, TwoThatMeetHeadOnPassEachOtherAndStandStillOnArrival) {
    for (const std::string& walls :
         {std::string(), box({-3, 0, -9}, {-0.95F, 3, 9}) + box({0.95F, 0, -9}, {3, 3, 9})}) {
        const std::array<Vec3, 2> goals{{{0, 0, -6}, {0, 0, 6}}};
        Play play(rate + ground + walls + walker("a", goals[1], goals[0]) + walker("b", goals[0], goals[1]));
        EXPECT_LT(seconds_to_arrive(play, goals, 10), 5);
        play.run(0.5);
        EXPECT_EQ(unrest(play), 0);
    }
}

double seconds_to_swap_rooms(const std::string& start, float door, float thickness, float speed, Vec3 shift, int each) {
    std::string scene = start + rooms_with_door(door, thickness);
    std::vector<Vec3> goals;
    for (int index = 0; index < 2 * each; ++index) {
        const float side = index % 2 == 0 ? 1 : -1;
        const int column = index / 2 - each / 2;
        const Vec3 place = Vec3{static_cast<float>(column) * 1.5F, 0, 5} + shift;
        goals.push_back({place.x, 0, -side * (place.z + 2)});
        scene += walker("e" + std::to_string(index), {place.x, 0, side * place.z}, goals.back(), speed);
    }
    Play play(scene);
    return seconds_to_arrive(play, goals, 90);
}

TEST_P(Steer, EightSwapRoomsThroughADoor) {
    EXPECT_LT(seconds_to_swap_rooms(rate, 0, 0.2F, 3, {}, 4), 20);
}

TEST(Steering, AFastOneThatMakesWayDoesNotRunOffTheEdge) {
    EXPECT_LT(seconds_to_swap_rooms("", -2.560554F, 2.6470148F, 5.470444F, {-1.220416F, 0, 1.751564F}, 4), 30);
}

TEST(Steering, OneWhosePlaceIsTakenStopsBesideIt) {
    EXPECT_LT(seconds_to_swap_rooms("", 0.93999F, 2.779514F, 4.182908F, {1.653912F, 0, -1.818504F}, 6), 30);
}

TEST(SteerProperty, CrowdsSwapRoomsThroughAnyDoorOrPassage) {
    EXPECT_PROPERTY([] {
        const float door = draw_float(-3, 3);
        const float thickness = draw_float(0.05F, 3);
        const float speed = draw_float(2, 6);
        const float across = draw_float(-2, 2);
        const Vec3 shift{across, 0, draw_float(-2, 2)};
        const double seconds = seconds_to_swap_rooms("", door, thickness, speed, shift, draw_int(2, 6));
        RC_ASSERT(seconds < 45);
    });
}

// Of twelve that chase a player in the next room.
std::ptrdiff_t count_left_behind_a_door(float door, float width) {
    std::string scene = rooms_with_door(door, 0.2F, width) + hero("runner", {0, 0, 10.1F}) + immortal;
    for (int index = 0; index < 12; ++index) {
        const int row = index / 4;
        const Vec3 place = Vec3{static_cast<float>(index % 4), 0, static_cast<float>(-row)} * 1.5F - Vec3{2, 0, 3.9F};
        scene += actor("e" + std::to_string(index), "ninja", place);
    }
    Play play(scene);
    const auto is_behind = [](const Actor& one) { return one.position().z < 1; };
    for (int second = 0; second < 20 && std::ranges::any_of(play.world.actors(), is_behind); ++second) play.run(1);
    return std::ranges::count_if(play.world.actors(), is_behind);
}

TEST(Steering, TwoAbreastDoNotWedgeADoor) {
    for (const float door : {-2.0F, -0.5F, 0.0F, 1.0F, 1.5F, 2.0F}) {
        EXPECT_EQ(count_left_behind_a_door(door, 1.2F), 0) << door;
    }
    EXPECT_EQ(count_left_behind_a_door(-0.172000051F, 1.0375F), 0);
    EXPECT_EQ(count_left_behind_a_door(1.68799996F, 1.02139997F), 0);
    EXPECT_EQ(count_left_behind_a_door(-0.559999943F, 1.46389997F), 0);
    EXPECT_EQ(count_left_behind_a_door(-0.945636034F, 1.0846293F), 0);
}

TEST(SteerProperty, AChasingCrowdGetsThroughADoorOfAnyWidth) {
    EXPECT_PROPERTY([] {
        const float door = draw_float(-2, 2);
        RC_ASSERT(count_left_behind_a_door(door, draw_float(1, 1.7F)) == 0);
    });
}

TEST(Steering, OneThatIsCorneredGetsOutPastItsElder) {
    const std::string dead_end =
        box({-3, 0, -6}, {-0.6F, 3, 0}) + box({0.6F, 0, -6}, {3, 3, 0}) + box({-3, 0, -7}, {3, 3, -6});
    const std::array<Vec3, 2> goals{{{0, 0, -5.5F}, {0, 0, 6}}};
    Play play(ground + dead_end + walker("elder", {0, 0, 2}, goals[0]) + walker("inside", {0, 0, -5}, goals[1]));
    EXPECT_LT(seconds_to_arrive(play, goals, 40), 25);
}

TEST(Steering, ACrowdComesToRestUnderATargetThatItCannotReach) {
    std::string scene = wide_ground + box({-2, 0, -2}, {2, 4, 2}) + hero("runner", {1, 4, 0});
    for (int index = 0; index < 16; ++index) {
        scene += actor("e" + std::to_string(index), "grunt", direction_of(static_cast<float>(index) * 22.5F) * 12);
    }
    Play play(scene);
    play.run(15);
    for (const Actor& one : play.world.actors().subspan(1)) EXPECT_LT(length(one.position()), 8);
    EXPECT_EQ(unrest(play), 0);
}

TEST(Steering, EachBodyTakesTheGapThatFitsIt) {
    const std::string wall = box({-30, 0, -0.1F}, {-0.6F, 5, 0.1F}) + box({0.6F, 0, -0.1F}, {12, 5, 0.1F}) +
                             box({14.8F, 0, -0.1F}, {30, 5, 0.1F});
    Play play(wide_ground + wall + hero("runner", {0, 0, 8}) + immortal + actor("small", "ninja", {0, 0, -6}) +
              actor("large", "ninja", {-4, 0, -6}) + "body = { radius = 1.2, height = 3.5 }\n");
    float small_strayed = 0;
    float large_strayed = 0;
    play.run(12, [&] {
        small_strayed = std::max(small_strayed, play.at("small").x);
        large_strayed = std::max(large_strayed, play.at("large").x);
    });
    EXPECT_LT(small_strayed, 4);
    EXPECT_GT(large_strayed, 13);
    EXPECT_FALSE(play.happened(events::swung, "large").empty());
}

TEST(SteerProperty, NoneCatchesOnADoorFrameAtAnyAngle) {
    EXPECT_PROPERTY([] {
        const float yaw = draw_float(0, 90);
        const float radius = draw_float(0.25F, 0.8F);
        std::string scene = box({-9, -1, -9}, {9, 0, 9});
        for (const float side : {-1.0F, 1.0F}) {
            const Vec3 middle = turned({side * (radius + 0.2F + 7), 0, 0}, yaw);
            scene +=
                box(middle - Vec3{7, 0, 0.15F}, middle + Vec3{7, 3, 0.15F}) + "yaw = " + std::to_string(yaw) + "\n";
        }
        const Vec3 from = turned({draw_float(-6, 6), 0, 1.5F}, yaw);
        const std::array goal{turned({draw_float(-6, 6), 0, -1.5F}, yaw)};
        Play play(scene + walker("e", from, goal[0], 4) + "body = { radius = " + std::to_string(radius) + " }\n");
        RC_ASSERT(seconds_to_arrive(play, goal, 10) < (length(from) + length(goal[0])) / 4 + 1.2);
    });
}

TEST(Steering, OneOnTheVeryEdgeOfStairsClimbsOn) {
    for (const float z : {-3.95F, -3.0F, -2.15F, -1.0F}) {
        Play play(ground + box({-8, 0, -15}, {8, 4, -6}) + "[[stairs]]\nmin = [-0.8, 0, -6]\nmax = [0.8, 4, 1]\n" +
                  hero("runner", {5, 4, -13}) + immortal + actor("e", "sawbot", {0.8F, 0.3F + (1 - z) * 4 / 7, z}) +
                  "sight = { through_walls = true, range = 100, lose_range = 100, fov = 360 }\n");
        play.run(10);
        EXPECT_FALSE(play.happened(events::damaged).empty()) << z;
    }
}

TEST(Steering, GoesRoundAHazardAndRoundACrateThatIsNotOnTheMesh) {
    const std::array goal{Vec3{0, 0, -8}};
    for (const std::string& obstacle :
         {zone("hazard", {-4, 0, -2}, {4, 0.2F, 2}), box({-3, 0, -1}, {4, 2, 1}) + "travel = [0, 1, 0]\nspeed = 0\n"}) {
        Play play(ground + obstacle + walker("e", {0, 0, 8}, goal[0]));
        EXPECT_LT(seconds_to_arrive(play, goal, 20), 10) << obstacle;
    }
}

TEST(Steering, ChasesAcrossAPlatformWithoutLeavingIt) {
    Play play(box({-6, 9, -6}, {6, 10, 6}) + "travel = [20, 0, 0]\nspeed = 1\n" + hero("runner", {4, 10, 4}) +
              immortal + actor("e", "ninja", {-4, 10, -4}));
    play.run(10);
    EXPECT_GE(play.happened(events::damaged).size(), 2U);
    EXPECT_EQ(play.at("e").y, 10);
}

TEST(Patrol, TurnsAtWallsAndDrops) {
    Play play(box({-3, -1, -6}, {3, 0, 20}) + box({-3, 0, 5}, {3, 3, 6}) + actor("e", "sawbot", {}) +
              "brain = { idle = 'patrol' }\n");
    Bounds beat;
    float travelled = 0;
    play.run(30, [&] {
        beat.include(play.at("e"));
        travelled += length(play.get("e").moved);
    });
    EXPECT_EQ(play.brain("e"), "patrol");
    EXPECT_NEAR(beat.min.z, -5.5, 0.3);
    EXPECT_NEAR(beat.max.z, 4.5, 0.3);
    EXPECT_GT(travelled, 40);
}

}  // namespace
}  // namespace lunge::test
