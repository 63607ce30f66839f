#include <gtest/gtest.h>

#include "support/oracle.hpp"
#include "support/walker.hpp"

namespace lunge::test {
namespace {

// Two faces of this slope that meet along the z axis.
Triangles gully(float degrees, float fall_along = 0) {
    const float rim = 5 * tan_degrees(degrees);
    const Vec3 high{0, fall_along * 20, -20};
    const Vec3 low{0, -fall_along * 20, 20};
    return quad(high, low, low + Vec3{5, rim, 0}, high + Vec3{5, rim, 0}) +
           quad(high, low, low + Vec3{-5, rim, 0}, high + Vec3{-5, rim, 0});
}

TEST(MotorInAir, NoSpeedPassesAThinWallOrFloor) {
    for (const float speed : {200.0F, 5000.0F}) {
        Walker runner(level_floor() + wall({-60, 0, -20}, {60, 0, -20}));
        runner.rate = 20;
        runner.go(0, speed, 1);
        EXPECT_NEAR(runner.at().z, -19.65F, 0.001F);

        Walker faller(quad({-9, 0, -9}, {9, 0, -9}, {9, 0, 9}, {-9, 0, 9}), up(30));
        faller.state.velocity.y = -speed;
        faller.go(0, 0, 1);
        EXPECT_NEAR(faller.at().y, 0, 0.001F);
    }
}

TEST(MotorInAir, ACeilingEndsTheRiseAndKeepsTheRun) {
    Walker walker(level_floor() + block({-9, 2.2F, -9}, {9, 2.25F, 9}));
    walker.jump();
    walker.go(0, 6, 0.3F);
    EXPECT_NEAR(walker.highest, 0.4F, 0.001F);
    EXPECT_NEAR(walker.at().z, -1.8F, 0.001F);
    EXPECT_TRUE(walker.state.grounded);
}

TEST(MotorInAir, JumpingAtASteepFaceGivesNoLift) {
    for (const float degrees : {51.0F, 60.0F, 85.0F}) {
        for (const float speed : {3.0F, 30.0F}) {
            Walker walker(level_floor() + hill(degrees, 12));
            walker.go(10, speed, 4, true);
            EXPECT_LT(walker.highest, 1.201F) << degrees;
        }
    }
}

TEST(MotorInAir, TheCreaseBetweenTwoSteepFacesIsNoPath) {
    Walker walker(level_floor() + ramp_triangles({{-12, 0, -12}, {12, 14, -2}}, Rise::negative_z) +
                  ramp_triangles({{-12, 0, -12}, {-2, 14, 12}}, Rise::negative_x));
    walker.go(45, 6, 6, true);
    EXPECT_LT(walker.highest, 1.201F);
}

TEST(MotorInAir, SlidesDownASteepFaceEvenWhenPushingIntoIt) {
    Walker walker(level_floor() + hill(55, 12), {0, 8, -7});
    walker.go(0, 6, 1.1F);
    EXPECT_NEAR(walker.at().y, 0, 0.001F);
}

TEST(MotorInAir, RestsInAPitAndCanWalkAlongItAndJump) {
    for (const float degrees : {55.0F, 70.0F, 84.0F}) {
        for (const float fall : {0.0F, 0.15F}) {
            SCOPED_TRACE(testing::Message() << degrees << " degrees, falling " << fall);
            Walker walker(gully(degrees, fall), {0.2F, 9, 0});
            walker.go(0, 0, 2);
            ASSERT_TRUE(walker.state.grounded);
            EXPECT_EQ(walker.tremble(0, 0), 0);
            walker.ticks_in_air = 0;
            const float start = walker.at().z;
            walker.go(0, 3, 1);
            EXPECT_NEAR(walker.at().z, start - 3, 0.02F);
            walker.go(200, 3, 1);
            walker.go(90, 3, 0.2F);
            EXPECT_LT(walker.tremble(90, 3), 0.002F);
            EXPECT_EQ(walker.ticks_in_air, 0);
            const float bottom = walker.at().y;
            walker.jump();
            walker.go(0, 0, 0.35F);
            EXPECT_NEAR(walker.at().y - bottom, 1.2F, 0.01F);
        }
    }
}

TEST(MotorInAir, RestsInAFunnel) {
    Triangles funnel;
    for (const float yaw : {0.0F, 72.0F, 144.0F, 216.0F, 288.0F}) {
        funnel.push_back({{}, direction_of(yaw) * 3 + up(7), direction_of(yaw + 72) * 3 + up(7)});
    }
    Walker walker(funnel, {0.7F, 7, 0.3F});
    walker.go(0, 0, 2);
    walker.ticks_in_air = 0;
    EXPECT_EQ(walker.tremble(0, 0), 0);
    EXPECT_LT(walker.tremble(33, 3), 0.003F);
    EXPECT_EQ(walker.ticks_in_air, 0);
}

TEST(MotorInAir, LandsOnceOnStairs) {
    for (int tenths = 20; tenths < 30; ++tenths) {
        Walker walker(stairs_triangles({{-5, 0, -4}, {5, 3, -1}}, Rise::negative_z, 10),
                      {0, 4, static_cast<float>(tenths) / -10.3F});
        const float start = walker.at().z;
        int landings = 0;
        for (int tick = 0; tick < 90; ++tick) landings += walker.step({}).landed ? 1 : 0;
        EXPECT_EQ(landings, 1);
        EXPECT_NEAR(walker.at().z, start, 0.001F);
    }
}

TEST(MotorInAir, AJumpReachesOnlyALittleOverItsHeight) {
    const auto gets_onto = [](float height) {
        Walker walker(level_floor() + block({-5, 0, -50}, {5, height, -1}));
        walker.go(0, 3, 4, true);
        return walker.at().z < -2;
    };
    EXPECT_TRUE(gets_onto(1.2F));
    EXPECT_FALSE(gets_onto(1.35F));
}

TEST(MotorPlacing, LiftsOutOfAFloorAndMovesOutOfAWall) {
    EXPECT_EQ(Walker(level_floor(), {1, -0.6F, 2}).at(), (Vec3{1, 0, 2}));
    const Walker in_a_pane(level_floor() + block({-5, 0, -0.05F}, {5, 3, 0.05F}));
    EXPECT_NEAR(std::abs(in_a_pane.at().z), 0.4F, 0.1F);
    EXPECT_TRUE(in_a_pane.state.grounded);
}

TEST(MotorPlacing, SaysWhenThereIsNoRoom) {
    Triangles shelves;
    for (int shelf = -9; shelf < 9; ++shelf) {
        const float y = static_cast<float>(shelf) / 2;
        shelves = shelves + quad({-9, y, -9}, {9, y, -9}, {9, y, 9}, {-9, y, 9});
    }
    Walker walker(shelves);
    EXPECT_FALSE(walker.motor.place(walker.mesh, walker.shape, walker.state, {1, 0, 2}));
    EXPECT_EQ(walker.at(), (Vec3{1, 0, 2}));
}

TEST(MotorQueries, CastAndFitsAgreeWithTheGeometry) {
    Walker walker(level_floor() + wall({-5, 0, -2.35F}, {5, 0, -2.35F}));
    const std::optional<CastHit> hit = walker.motor.cast(walker.mesh, walker.shape, {}, {0, 0, -4});
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->fraction, 0.5F, 1e-5F);
    EXPECT_EQ(hit->normal, (Vec3{0, 0, 1}));
    EXPECT_FALSE(walker.motor.cast(walker.mesh, walker.shape, {}, {4, 0, 0}));
    EXPECT_TRUE(walker.motor.fits(walker.mesh, walker.shape, {0, 0, -2}));
    EXPECT_FALSE(walker.motor.fits(walker.mesh, walker.shape, {0, 0, -2.01F}));
}

TEST(MotorQueries, AMoveThatIsNotANumberGoesNowhere) {
    Walker walker(level_floor());
    walker.step({std::nanf(""), 0, Bounds::infinity});
    EXPECT_EQ(walker.at(), Vec3{});
    EXPECT_EQ(walker.state.velocity, Vec3{});
}

// The referee must be able to fail, or the properties and the audit would prove nothing.
TEST(Oracle, SeesABodyThatIsSunkHasCrossedOrIsStuck) {
    const Triangles cell = block({-0.4F, 0, -0.4F}, {0.4F, 2, 0.4F});
    const oracle::Referee referee(cell);
    EXPECT_NEAR(referee.depth({}, {0.07F, 0, 0}), 0.02, 1e-5);
    EXPECT_TRUE(referee.crossed({}, {}, {1, 0, 0}));
    EXPECT_FALSE(referee.crossed({}, {}, {0.05F, 0, 0}));
    const Walker prisoner(cell);
    const Walker free(level_floor());
    EXPECT_FALSE(oracle::can_leave(prisoner.mesh, {}, prisoner.state));
    EXPECT_TRUE(oracle::can_leave(free.mesh, {}, free.state));
}

}  // namespace
}  // namespace lunge::test
