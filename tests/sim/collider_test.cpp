#include <gtest/gtest.h>

#include "lunge/collide/shapes.hpp"
#include "lunge/motor/capsule_motor.hpp"
#include "support/draw.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

std::span<const Event> put(Play& play, const ColliderChange& change) {
    const Control control{play.get().id, play.intent};
    return play.world.step({.controls = {&control, 1}, .colliders = {&change, 1}});
}

constexpr ColliderChange door{.user = 77, .position = {0, 1.5F, -2}, .scale = {4, 3, 0.2F}, .surface = 5};

TEST(Colliders, OneThatIsAddedBlocksUntilItIsRemoved) {
    Play play(ground + scout);
    put(play, door);
    play.intent.move = {0, 1};
    play.run(2);
    EXPECT_NEAR(play.at().z, -1.55F, 0.001F);
    const Event push = play.happened(events::pushed).at(0).event;
    EXPECT_EQ(push.by_user, 77U);
    EXPECT_EQ(push.surface, 5U);
    EXPECT_EQ(push.normal, (Vec3{0, 0, 1}));
    EXPECT_NEAR(push.amount, 3, 0.01F);
    EXPECT_NEAR(push.position.z, -1.9F, 0.001F);

    play.world.step({.collider_removals = {&door.user, 1}});
    EXPECT_TRUE(play.world.colliders().empty());
    play.run(1);
    EXPECT_LT(play.at().z, -4);
    put(play, door);
    EXPECT_NE(play.world.colliders()[0].id, push.collider) << "an id is never used again";
}

TEST(Colliders, ASnapshotBringsThemBack) {
    Play play(ground + scout);
    const auto blocked = [&] { return play.world.collision().raycast(up(), {0, 1, -5}).has_value(); };
    Snapshot without;
    Snapshot with;
    play.world.snapshot(without);
    put(play, door);
    play.world.snapshot(with);
    ASSERT_TRUE(play.world.restore(without));
    EXPECT_FALSE(blocked());
    ASSERT_TRUE(play.world.restore(with));
    EXPECT_TRUE(blocked());
}

TEST(Colliders, ARiderStaysPutOnOneThatMovesAndTurnsAndIsDrawnSo) {
    Play play(box({-1, -9, -1}, {1, -8, 1}) + "[player]\nat = [3, 0, 0]\n");
    ColliderChange raft{.position = {0, -0.5F, 0}, .scale = {8, 1, 8}};
    for (int tick = 0; tick < 5; ++tick) put(play, raft);
    for (int tick = 1; tick <= 600; ++tick) {
        raft.position += Vec3{0.03F, 0.01F, 0};
        raft.rotation = Rotation::about(up(), 1.5F * static_cast<float>(tick));
        put(play, raft);
        ASSERT_TRUE(play.get().motor.grounded) << tick;
        for (const float blend : {0.0F, 0.4F, 1.0F}) {
            const ColliderPose deck = pose_between_ticks(play.world.colliders()[0], blend);
            const Vec3 on_deck =
                deck.rotation.inverse() * (pose_between_ticks(play.get(), blend).position - deck.position);
            ASSERT_LT(distance(on_deck, {3, 0.5F, 0}), 0.005F) << tick;
        }
    }
    const Vec3 stopped = play.at();
    play.run(2);
    EXPECT_EQ(play.at(), stopped) << "with no more changes it is at rest";
}

TEST(Colliders, AMoveSweepsButATeleportDoesNot) {
    for (const bool teleport : {false, true}) {
        Play play(ground + scout);
        ColliderChange change = door;
        put(play, change);
        change.position.z = 5;
        change.teleport = teleport;
        put(play, change);
        EXPECT_NEAR(play.at().z, teleport ? 0 : 5.45F, 0.01F);
    }
}

TEST(Colliders, NonsenseIsRefusedByName) {
    Play play(ground + scout);
    const float nan = std::nanf("");
    for (const ColliderChange& change :
         {ColliderChange{.user = 9, .position = {nan, 0, 0}}, ColliderChange{.user = 9, .rotation = {0, 0, 0, nan}},
          ColliderChange{.user = 9, .scale = {1, 0, 1}}, ColliderChange{.user = 9, .shape = 0}}) {
        const Event event = put(play, change).front();
        EXPECT_EQ(event.type, events::collider_refused);
        EXPECT_EQ(event.user, 9U);
    }
    EXPECT_TRUE(play.world.colliders().empty());
}

TEST(Colliders, AHostsChangeNeverTakesOverAPlatform) {
    Play play(ground + box({4, 0, 4}, {5, 1, 5}) + "travel = [0, 1, 0]\nspeed = 1\n" + scout);
    const std::uint64_t platform = play.world.colliders()[0].user;
    put(play, {.user = platform, .position = {9, 0, 9}});
    EXPECT_EQ(play.world.colliders().size(), 2U);
    play.world.step({.collider_removals = {&platform, 1}});
    ASSERT_EQ(play.world.colliders().size(), 1U);
    EXPECT_TRUE(play.world.colliders()[0].is_platform());
}

TEST(ColliderProperty, AnyPlacingOfAShapeIsAsItsTrianglesPlacedSo) {
    const std::vector<Triangle> stairs = stairs_triangles({{-1, 0, -1}, {1, 1, 1}}, Rise::negative_z, 4);
    const Rules rules = value_of(Rules::build({.level = {.shapes = {stairs}}}));
    int cases = 0;
    int hits = 0;
    EXPECT_PROPERTY([&] {
        Random random{static_cast<std::uint64_t>(draw_int(0, 1'000'000))};
        const auto point = [&](float low, float high) {
            return Vec3{random.between(low, high), random.between(low, high), random.between(low, high)};
        };
        const ColliderChange change{1, point(-1, 1), Rotation::about(point(-1, 1), random.between(0, 360)),
                                    point(0.3F, 3), 0};
        World world(rules, 1);
        world.step({.colliders = {&change, 1}});
        std::vector<Triangle> placed = stairs;
        for (Triangle& triangle : placed) {
            for (Vec3* corner : {&triangle.a, &triangle.b, &triangle.c}) {
                *corner =
                    change.position + change.rotation * Vec3{corner->x * change.scale.x, corner->y * change.scale.y,
                                                             corner->z * change.scale.z};
            }
        }
        const TriangleMesh expected(placed);
        const Vec3 from = point(-4, 4);
        const Vec3 to = point(-2, 2);
        const std::optional<RayHit> hit = world.collision().raycast(from, to);
        const std::optional<RayHit> wanted = expected.raycast(from, to);
        ++cases;
        RC_ASSERT(hit.has_value() == wanted.has_value());
        if (hit) {
            ++hits;
            RC_ASSERT(distance(hit->point, wanted->point) < 1e-3F);
            RC_ASSERT(distance(hit->normal, wanted->normal) < 1e-3F);
        }
        CapsuleMotor motor;
        RC_ASSERT(motor.fits(world.collision(), {}, to) == motor.fits(expected, {}, to));
    });
    EXPECT_GT(hits, cases / 20);
}

}  // namespace
}  // namespace lunge::test
