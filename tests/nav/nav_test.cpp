#include <gtest/gtest.h>

#include "lunge/nav/bake.hpp"
#include "support/junkyard.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

Triangles yard() {
    return block({-8, -1, -8}, {8, 0, 8});
}

bool connects(const Triangles& level, Vec3 from, Vec3 to, const CapsuleShape& body = {}) {
    const auto navigation = value_of(bake_navigation(TriangleMesh(level), body));
    std::array<Vec3, 16> corners;
    const Path path = navigation->make_pathfinder()->find_path(from, to, corners);
    return path.corners > 0 && !path.partial && distance(corners.at(path.corners - 1), to) < 0.3F;
}

TEST(Navigation, AStoredMeshWithAnyByteClearedIsRefusedOrAnswers) {
    const std::vector<std::byte> stored =
        value_of(bake_navigation(TriangleMesh(yard() + block({-1, 0, -1}, {1, 3, 1})), {}))->stored();
    std::array<int, 2> verdicts{};
    for (std::size_t index = 0; index < stored.size(); ++index) {
        if (stored[index] == std::byte{}) continue;
        std::vector<std::byte> changed = stored;
        changed[index] = {};
        const auto navigation = restore_navigation(changed);
        ++verdicts[navigation ? 1 : 0];
        std::array<Vec3, 4> corners;
        if (navigation) (*navigation)->make_pathfinder()->find_path({0, 0, 1.2F}, {7.9F, 0, -9}, corners);
    }
    EXPECT_GT(std::ranges::min(verdicts), 0);
}

TEST(Navigation, WhateverIsBakedCanBeRestored) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Random random{seed};
        const std::vector<std::byte> stored = value_of(bake_navigation(TriangleMesh(junkyard(random)), {}))->stored();
        EXPECT_EQ(value_of(restore_navigation(stored))->stored().size(), stored.size());
    }
}

TEST(Navigation, AGapFitsTheBodyThatItWasBakedForAtAnyAngle) {
    for (const CapsuleShape body : {CapsuleShape{}, {0.15F, 0.6F}, {1.2F, 3.5F}}) {
        for (const float yaw : {0.0F, 8.0F, 22.0F, 33.0F, 45.0F, 71.0F}) {
            const auto passes = [&](float width) {
                Triangles walls =
                    block({-15, 0, -0.5F}, {-width / 2, 5, 0.5F}) + block({width / 2, 0, -0.5F}, {15, 5, 0.5F});
                for (Triangle& face : walls) face = {turned(face.a, yaw), turned(face.b, yaw), turned(face.c, yaw)};
                return connects(yard() + walls, direction_of(yaw) * 4, direction_of(yaw) * -4, body);
            };
            EXPECT_TRUE(passes(2 * body.radius + 0.4F)) << body.radius << " at " << yaw;
            EXPECT_FALSE(passes(2 * body.radius - 0.05F)) << body.radius << " at " << yaw;
        }
    }
}

TEST(Navigation, TakesOnlyTheStepsSlopesAndCeilingsThatTheMotorDoes) {
    const auto climbs = [](const Triangles& way, float height) {
        return connects(yard() + way + block({-8, 0, -8}, {8, height, -4}), {0, 0, 6}, {0, height, -6});
    };
    EXPECT_TRUE(climbs({}, 0.35F));
    EXPECT_FALSE(climbs({}, 0.39F));
    EXPECT_TRUE(climbs(ramp_triangles({{-2, 0, -4}, {2, 3, -1.4F}}, Rise::negative_z), 3));
    EXPECT_FALSE(climbs(ramp_triangles({{-2, 0, -4}, {2, 3, -1.7F}}, Rise::negative_z), 3));
    EXPECT_TRUE(climbs(stairs_triangles({{-2, 0, -4}, {2, 3, -1.8F}}, Rise::negative_z, 10), 3));
    EXPECT_TRUE(climbs(block({-9, 1.9F, -1}, {9, 5, 1}), 0.1F));
    EXPECT_FALSE(climbs(block({-9, 1.75F, -1}, {9, 5, 1}), 0.1F));
}

TEST(Navigation, AnUnreachableGoalGivesAPathToTheNearestPlace) {
    const auto navigation = value_of(bake_navigation(TriangleMesh(yard() + block({-9, 0, -1}, {9, 3, 0})), {}));
    std::array<Vec3, 4> corners;
    const Path path = navigation->make_pathfinder()->find_path({-5, 0, 6}, {3, 0, -3}, corners);
    ASSERT_TRUE(path.partial && path.ends);
    EXPECT_LT(distance(corners.at(path.corners - 1), {3, 0, 0.4F}), 0.25F);
}

TEST(Navigation, AWidePlaneFarFromTheOriginIsCrossedInAStraightLine) {
    const Vec3 far{4000, 300, -4000};
    const auto navigation = value_of(bake_navigation(TriangleMesh(block(far, far + Vec3{300, 1, 200})), {}));
    std::array<Vec3, 4> corners;
    const Path path = navigation->make_pathfinder()->find_path(far + Vec3{2, 1, 3}, far + Vec3{290, 1, 170}, corners);
    ASSERT_EQ(path.corners, 1U);
    EXPECT_LT(distance(corners[0], far + Vec3{290, 1, 170}), 0.05F);
}

TEST(Navigation, FarIslandsAreBakedAndAVastPlaneIsRefused) {
    EXPECT_TRUE(connects(yard() + block({4900, 0, 4900}, {4910, 1, 4910}), {4902, 1, 4902}, {4908, 1, 4908}));
    const auto vast = bake_navigation(TriangleMesh(block({-4000, -1, -4000}, {4000, 0, 4000})), {});
    EXPECT_NE(vast.error().cause.find("too large"), std::string::npos);
}

// Recast asserts on what it does not expect, and an assertion would end a user's program.
TEST(Navigation, AnyGeometryBakesForAnyBodyAndGivesPathsWithinIt) {
    Random random{1};
    int paths = 0;
    for (int round = 0; round < 40; ++round) {
        Triangles level = junkyard(random);
        if (round % 4 == 0) level = level + wall({1, -900000, 1}, {2, -900000, 2}, 1800000);
        CapsuleShape body{random.between(0.05F, 1), 0, random.between(0, 1), random.between(0, 89)};
        body.height = body.radius * random.between(2, 6);
        const TriangleMesh mesh(level);
        const auto navigation = value_of(bake_navigation(mesh, body));
        std::array<Vec3, 4> corners;
        const Vec3 start{random.between(-5, 5), 0, random.between(-5, 5)};
        const Path path = navigation->make_pathfinder()->find_path(start, {5, 0, 5}, corners);
        for (const Vec3 corner : std::span(corners).first(path.corners))
            EXPECT_TRUE(mesh.bounds().grown(1).contains(corner));
        paths += path.corners > 0 ? 1 : 0;
    }
    EXPECT_GT(paths, 20);
}

TEST(Navigation, NoGeometryGivesNoPaths) {
    EXPECT_FALSE(connects({}, {}, {1, 0, 0}));
}

TEST(LargestFloor, IsInsideARoomAndNotOnItsRoof) {
    const Triangles room = quad({-6, 0, 6}, {6, 0, 6}, {6, 0, -6}, {-6, 0, -6}) +
                           quad({-9, 4, -9}, {9, 4, -9}, {9, 4, 9}, {-9, 4, 9}) + block({20, 0, 0}, {25, 1, 5});
    const Vec3 start = find_largest_floor(TriangleMesh(room), {}).value();
    EXPECT_LT(length(start), 4);
    EXPECT_NEAR(start.y, 0, 1e-4F);
}

TEST(LargestFloor, MayBeWoundDownwardButMustExist) {
    EXPECT_TRUE(find_largest_floor(TriangleMesh(quad({-9, 4, -9}, {9, 4, -9}, {9, 4, 9}, {-9, 4, 9})), {}));
    EXPECT_FALSE(find_largest_floor(TriangleMesh(wall({}, {9, 0, 0})), {}));
}

}  // namespace
}  // namespace lunge::test
