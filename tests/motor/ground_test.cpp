#include <gtest/gtest.h>

#include "support/walker.hpp"

namespace lunge::test {
namespace {

struct Gait {
    int rate;
    float speed;

    friend std::ostream& operator<<(std::ostream& out, Gait gait) {
        return out << gait.speed << "mps_" << gait.rate << "Hz";
    }
};

// Whatever holds on the ground holds at a creep and at a sprint, in long ticks and in short ones.
class Ground : public testing::TestWithParam<Gait> {
protected:
    static Walker walk(const Triangles& level, float yaw, float metres, Vec3 from = {}, CapsuleShape shape = {}) {
        Walker walker(level, from, shape);
        walker.rate = GetParam().rate;
        walker.go(yaw, GetParam().speed, metres / GetParam().speed);
        return walker;
    }
    static float tremble(Walker& walker, float yaw) { return walker.tremble(yaw, GetParam().speed); }
};

INSTANTIATE_TEST_SUITE_P(Motor, Ground, testing::Values(Gait{240, 0.4F}, Gait{60, 3}, Gait{60, 6}, Gait{20, 20}));

TEST_P(Ground, SeamsInTheFloorAreNotFelt) {
    Triangles tiles;
    for (int i = 0; i < 400; ++i) {
        const auto place = std::div(i, 20);
        const Vec3 corner{static_cast<float>(place.rem - 18), -1, static_cast<float>(place.quot - 18)};
        tiles = tiles + block(corner, corner + Vec3{1, 1, 1});
    }
    for (const float yaw : {0.0F, 7.0F, 45.0F}) {
        const Walker walker = walk(tiles, yaw, 12);
        EXPECT_LT(distance(walker.at(), direction_of(yaw) * 12), 0.002F);
        EXPECT_LT(walker.highest, 1e-4F);
        EXPECT_EQ(walker.ticks_in_air, 0);
    }
}

TEST_P(Ground, SeamsInAWallAreNotFelt) {
    Triangles level = level_floor();
    for (int i = -20; i < 2; ++i)
        level = level + block({-1.35F, 0, static_cast<float>(i)}, {-0.35F, 3, static_cast<float>(i + 1)});
    for (const float yaw : {0.0F, 0.1F, 3.0F, 30.0F}) {
        const Walker walker = walk(level, yaw, 12);
        EXPECT_NEAR(walker.at().z, -12 * cos_degrees(yaw), 0.005F);
        EXPECT_NEAR(walker.at().x, 0, 0.001F);
    }
}

TEST_P(Ground, CornersOfAnyAngleAreQuiet) {
    for (const float angle : {8.0F, 30.0F, 90.0F, 135.0F, 170.0F}) {
        const Vec3 apex{0, 0, -6};
        Walker walker = walk(level_floor() + wall(apex, apex + direction_of(180 + angle / 2) * 14) +
                                 wall(apex, apex + direction_of(180 - angle / 2) * 14),
                             0, 20, {0.02F, 0, 0});
        EXPECT_NEAR(walker.at().z + 6, 0.35F / sin_degrees(angle / 2), 0.01F) << angle;
        EXPECT_EQ(tremble(walker, 0), 0) << angle;
    }
}

TEST_P(Ground, AClosingCeilingWedgesQuietly) {
    Walker walker = walk(level_floor() + quad({-5, 2.5F, -1}, {5, 2.5F, -1}, {5, 1, -7}, {-5, 1, -7}), 0, 8);
    EXPECT_NEAR(walker.at().y, 0, 0.001F);
    EXPECT_EQ(tremble(walker, 0), 0);
    EXPECT_EQ(walker.ticks_in_air, 0);
}

TEST_P(Ground, ASlopeUnderALevelCeilingWedgesQuietly) {
    Walker walker = walk(level_floor() + hill(20, 4) + block({-30, 3, -30}, {30, 4, 5}), 0, 10);
    EXPECT_NEAR(walker.at().y, 1.2F, 0.002F);
    EXPECT_EQ(tremble(walker, 0), 0);
}

TEST_P(Ground, AGapThatIsJustTheBodysSizeIsPassed) {
    const Triangles door =
        block({-5, 0, -3}, {-0.35F, 3, -2}) + block({0.35F, 0, -3}, {5, 3, -2}) + block({-5, 1.8F, -3}, {5, 3, -2});
    EXPECT_NEAR(walk(level_floor() + door, 0, 6).at().z, -6, 0.01F);
}

TEST_P(Ground, StairsAreWalkedUpAndDownWithoutLeavingThem) {
    for (const auto& [rise, tread] : {std::pair{0.18F, 0.28F}, {0.3F, 0.2F}, {0.35F, 0.5F}, {0.05F, 0.1F}}) {
        const float top = -1 - 8 * tread;
        const Triangles level = level_floor() +
                                stairs_triangles({{-40, 0, top}, {40, 8 * rise, -1}}, Rise::negative_z, 8) +
                                block({-40, 0, -50}, {40, 8 * rise, top});
        for (const float yaw : {0.0F, 60.0F}) {
            SCOPED_TRACE(testing::Message() << "rise " << rise << ", yaw " << yaw);
            const Walker up_them = walk(level, yaw, 14);
            EXPECT_LT(distance(up_them.at(), direction_of(yaw) * 14 + up(8 * rise)), 0.01F);
            EXPECT_LT(up_them.highest, 8 * rise + 0.001F);
            const Walker down_them = walk(level, yaw + 180, 14, up_them.at());
            EXPECT_LT(length(down_them.at()), 0.02F);
            EXPECT_EQ(up_them.ticks_in_air + down_them.ticks_in_air, 0);
        }
    }
}

TEST_P(Ground, StairsAreClimbedWhileLeaningOnAWall) {
    const Triangles stairs =
        stairs_triangles({{-5, 0, -4}, {5, 2, -1}}, Rise::negative_z, 10) + block({-9, 0, -30}, {9, 2, -4});
    for (const float splay : {0.0F, 3.0F}) {
        EXPECT_NEAR(walk(level_floor() + stairs + wall({-0.4F, 0, 1}, {-0.4F + splay, 0, -12}, 6), 35, 12).at().y, 2,
                    0.001F);
    }
}

TEST_P(Ground, TheStepLimitIsSharpForAnyBody) {
    for (const CapsuleShape shape :
         {CapsuleShape{}, {0.35F, 1.8F, 0.06F}, {0.2F, 1.8F, 0.6F}, {1.2F, 3.5F, 0.2F}, {0.35F, 1.8F, 0.35F, 10}}) {
        for (const float yaw : {0.0F, 50.0F}) {
            SCOPED_TRACE(testing::Message()
                         << "radius " << shape.radius << ", step " << shape.step_height << ", yaw " << yaw);
            const auto meet = [&](float height) {
                return walk(level_floor() + block({-30, 0, -50}, {30, height, -2}), yaw, 8, {}, shape);
            };
            EXPECT_NEAR(meet(shape.step_height).at().y, shape.step_height, 0.001F);
            EXPECT_LT(meet(shape.step_height + 0.01F).highest, 0.002F);
        }
    }
}

TEST_P(Ground, BevelsPipesAndThinKerbsAreSteps) {
    EXPECT_NEAR(walk(level_floor() + hill(65, 0.3F), 0, 6).at().y, 0.3F, 0.001F);
    EXPECT_NEAR(walk(level_floor() + wall({-5, 0, -2}, {5, 0, -2}, 0.3F), 0, 6).at().z, -6, 0.01F);
    Triangles pipe = cylinder_triangles({0.15F, -5, -2}, 0.15F, 10, 12);
    for (Triangle& triangle : pipe) {
        for (Vec3* corner : {&triangle.a, &triangle.b, &triangle.c}) std::swap(corner->x, corner->y);
    }
    const Walker over_pipe = walk(level_floor() + pipe, 0, 6);
    EXPECT_NEAR(over_pipe.at().z, -6, 0.01F);
    EXPECT_EQ(over_pipe.ticks_in_air, 0);
}

TEST_P(Ground, TrimOnAWallIsNoLadder) {
    Triangles level = level_floor();
    for (int course = 0; course < 10; ++course) {
        const auto count = static_cast<float>(course);
        level = level + block({-5, 0.3F * count, -9}, {5, 0.3F * (count + 1), -2 - 0.03F * count});
    }
    EXPECT_LT(walk(level, 0, 8).highest, 0.002F);
}

TEST_P(Ground, AStepWithNoHeadroomIsAWall) {
    Walker walker = walk(level_floor() + block({-5, 0, -9}, {5, 0.3F, -2}) + block({-5, 1.9F, -9}, {5, 3, -2}), 0, 6);
    EXPECT_GT(walker.at().z, -2);
    EXPECT_EQ(tremble(walker, 0), 0);
}

TEST_P(Ground, TheSlopeLimitIsSharp) {
    for (const float yaw : {0.0F, 55.0F}) {
        EXPECT_NEAR(walk(level_floor() + hill(50, 3), yaw, 12).at().y, 3, 0.001F);
        const Walker stopped = walk(level_floor() + hill(50.5F, 3), yaw, 12);
        EXPECT_LT(stopped.highest, 0.002F);
        EXPECT_EQ(stopped.ticks_in_air, 0);
    }
}

TEST_P(Ground, StaysOnASlopeGoingDownAndStandsStillOnIt) {
    Walker walker = walk(level_floor() + hill(45, 8), 180, 6, {0, 8, -12});
    EXPECT_NEAR(walker.at().z, -6, 0.01F);
    EXPECT_EQ(walker.tremble(0, 0), 0);
    walker.go(180, GetParam().speed, 8 / GetParam().speed);
    EXPECT_EQ(walker.ticks_in_air, 0);
}

TEST_P(Ground, ADropOfMoreThanAStepIsAFall) {
    const auto walk_off = [](float height) {
        return walk(level_floor() + block({-5, 0, -1}, {5, height, 5}), 0, 8, up(height));
    };
    EXPECT_EQ(walk_off(0.35F).ticks_in_air, 0);
    EXPECT_GT(walk_off(0.4F).ticks_in_air, 0);
    EXPECT_NEAR(walk_off(0.4F).at().y, 0, 0.001F);
}

TEST_P(Ground, ACrackIsWalkedOver) {
    const Walker walker = walk(block({-5, -9, -2}, {5, 0, 5}) + block({-5, -9, -30}, {5, 0, -2.5F}), 0, 6);
    EXPECT_NEAR(walker.at().z, -6, 0.01F);
    EXPECT_EQ(walker.ticks_in_air, 0);
}

TEST(Motor, FeetStayLevelUpToTheBrink) {
    Walker walker(block({-5, -9, -1}, {5, 0, 5}));
    walker.go(0, 1, 1.2F);
    EXPECT_TRUE(walker.state.grounded);
    EXPECT_NEAR(walker.at().y, 0, 0.001F);
    EXPECT_EQ(walker.tremble(0, 0), 0);
    walker.go(0, 1, 0.5F);
    EXPECT_FALSE(walker.state.grounded);
}

TEST(Motor, StandsStillAnywhereOnAStair) {
    for (int hundredths = 60; hundredths < 130; hundredths += 3) {
        Walker walker(level_floor() + stairs_triangles({{-5, 0, -4}, {5, 3, -1}}, Rise::negative_z, 10));
        walker.go(0, static_cast<float>(hundredths) / 100, 1);
        EXPECT_EQ(walker.tremble(0, 0), 0) << hundredths;
        EXPECT_EQ(walker.ticks_in_air, 0) << hundredths;
    }
}

TEST(Motor, IsAsExactAtTheEdgeOfItsRange) {
    const Vec3 far{motor_range - 10, -motor_range + 10, -motor_range + 20};
    Triangles level = level_floor() + stairs_triangles({{-9, 0, -4}, {9, 2, -1}}, Rise::negative_z, 10) +
                      block({-9, 0, -30}, {9, 2, -4});
    for (Triangle& triangle : level) triangle = triangle.moved(far);
    Walker walker(level, far);
    walker.rate = 240;
    walker.go(5, 0.4F, 20);  // each tick's sideways part is a third of what a float can show here
    EXPECT_LT(distance(walker.at() - far, direction_of(5) * 8 + up(2)), 0.005F);
    EXPECT_EQ(walker.ticks_in_air, 0);
    EXPECT_EQ(walker.tremble(0, 0), 0);
}

TEST(Motor, WalksATiltedTriangleKilometresWide) {
    Walker walker(quad({-4000, -800, 4000}, {4000, -800, 4000}, {4000, 800, -4000}, {-4000, 800, -4000}),
                  {0.3F, 0.1F, 0});
    walker.go(0, 0, 1);
    walker.ticks_in_air = 0;
    for (int tick = 0; tick < 300; ++tick) EXPECT_NEAR(walker.step({0, 0, -3}).moved.y, 0.01F, 0.0006F);
    EXPECT_EQ(walker.ticks_in_air, 0);
}

}  // namespace
}  // namespace lunge::test
