#include "support/draw.hpp"
#include "support/junkyard.hpp"
#include "support/oracle.hpp"

namespace lunge::test {
namespace {

Walker draw_walker(const Triangles& level, Random& random) {
    CapsuleShape shape;
    if (draw_int(0, 1) == 1) {
        shape = {draw_float(0.15F, 0.7F), 0, draw_float(0, 0.6F), draw_float(10, 70)};
        shape.height = shape.radius * draw_float(2, 5);
    }
    Walker walker(level, {random.between(-5, 5), 4, random.between(-5, 5)}, shape);
    RC_PRE(walker.motor.fits(walker.mesh, shape, walker.at()));
    walker.rate = *rc::gen::element(20, 60, 240);
    return walker;
}

TEST(MotorProperty, NeverEntersOrCrossesATriangle) {
    EXPECT_PROPERTY([] {
        Random random{static_cast<std::uint64_t>(draw_int(0, 1'000'000))};
        const Triangles level = junkyard(random);
        const oracle::Referee referee(level);
        Walker walker = draw_walker(level, random);
        // A straight line between two ticks is only near the path if the move is short.
        const float speed = draw_float(0.05F, 0.9F) * walker.shape.radius * static_cast<float>(walker.rate);
        Vec3 velocity;
        for (int tick = 0; tick < 300; ++tick) {
            if (tick % 25 == 0) velocity = direction_of(random.between(0, 360)) * speed;
            if (walker.state.grounded && random.below(40) == 0) walker.jump();
            const Vec3 before = walker.at();
            const MoveResult result = walker.step(velocity);
            RC_ASSERT(is_finite(walker.at()));
            RC_ASSERT(referee.depth(walker.shape, walker.at()) < 0.002);
            RC_ASSERT(length(result.moved) > 2 * walker.shape.radius ||
                      !referee.crossed(walker.shape, before, walker.at()));
        }
    });
}

TEST(MotorProperty, NoSpeedLeavesAClosedRoom) {
    EXPECT_PROPERTY([] {
        Random random{static_cast<std::uint64_t>(draw_int(0, 1'000'000))};
        Walker walker = draw_walker(junkyard(random), random);
        for (int tick = 0; tick < 40; ++tick) {
            if (tick % 3 == 0) walker.state.velocity.y = random.between(-300, 300);
            walker.step(direction_of(random.between(0, 360)) * random.between(0, 300));
            RC_ASSERT((Bounds{{-6, -0.002F, -6}, {6, 8, 6}}.contains(walker.at())));
            RC_ASSERT(walker.motor.fits(walker.mesh, walker.shape, walker.at()));
        }
    });
}

TEST(MotorProperty, ABodyLeftAloneComesToRest) {
    EXPECT_PROPERTY([] {
        Random random{static_cast<std::uint64_t>(draw_int(0, 1'000'000))};
        Walker walker = draw_walker(junkyard(random), random);
        for (int stop = 0; stop < 4; ++stop) {
            walker.go(random.between(0, 360), 4, random.between(0.2F, 1.5F), stop == 2);
            walker.go(0, 0, 3);
            RC_ASSERT(static_cast<bool>(walker.state.grounded));
            RC_ASSERT(walker.tremble(0, 0) == 0.0F);
        }
    });
}

// Wedged three ways among loose triangles, about one body in a thousand still buzzes by a millimetre or so.
TEST(MotorProperty, BodiesThatCannotGoOnDoNotShake) {
    Random random{1};
    int blocked = 0;
    int shaking = 0;
    while (blocked < 800) {
        Walker walker(junkyard(random), {random.between(-5, 5), 4, random.between(-5, 5)});
        const float yaw = random.between(0, 360);
        const float speed = random.between(3, 8);
        walker.go(yaw, speed, 12 / speed + 1);
        const Vec3 before = walker.at();
        const float travelled = walker.tremble(yaw, speed);
        if (distance(before, walker.at()) > 0.02F) continue;
        ++blocked;
        shaking += travelled > 0.03F ? 1 : 0;
    }
    EXPECT_LE(shaking, 1);
}

}  // namespace
}  // namespace lunge::test
