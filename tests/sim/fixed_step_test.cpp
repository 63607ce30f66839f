#include "lunge/sim/fixed_step.hpp"

#include <gtest/gtest.h>

#include "support/draw.hpp"

namespace lunge::test {
namespace {

TEST(FixedStepProperty, NoPressIsLostOrDoubledAtAnyFrameRate) {
    EXPECT_PROPERTY([] {
        Random random{static_cast<std::uint64_t>(draw_int(0, 1'000'000))};
        const double frame = 1.0 / draw_int(5, 300);
        FixedStep clock(60);
        IntentLatch latch;
        Intent hands;
        int given = 0;
        int taken = 0;
        for (double time = 0; time < 3; time += frame) {
            hands.pressed = {};
            if (time < 2 && random.unit() < 10 * frame) {
                const bool tap = random.below(3) == 0;
                if (tap || !hands.held.has(Button::jump)) ++given;
                hands.pressed.set(Button::jump, tap);
                hands.held.set(Button::jump, !tap && !hands.held.has(Button::jump));
            }
            latch.feed(hands);
            clock.advance(frame);
            while (clock.next_tick()) taken += latch.take(clock).pressed.has(Button::jump) ? 1 : 0;
        }
        RC_ASSERT(taken == given);
        RC_ASSERT(latch.take().held == hands.held);
    });
}

TEST(FixedStepProperty, SteadyRootMotionReachesEveryTickEvenly) {
    EXPECT_PROPERTY([] {
        Random random{static_cast<std::uint64_t>(draw_int(0, 1'000'000))};
        FixedStep clock(60);
        IntentLatch latch;
        for (int frame = 0; frame < 100; ++frame) {
            const float seconds = random.between(0.002F, 0.06F);
            latch.feed({.root_motion = {3 * seconds, 0, 0}});
            clock.advance(seconds);
            while (clock.next_tick()) RC_ASSERT(std::abs(latch.take(clock).root_motion.x - 3.0F / 60) < 1e-5F);
        }
    });
}

TEST(FixedStep, AThrowWaitsForTheTickThatTakesItsPress) {
    IntentLatch latch;
    Intent release{.throw_velocity = {0, 3, -9}};
    release.pressed.set(Button::fire);
    latch.feed(release);
    latch.feed({.throw_velocity = {0, 0, -1}});
    const Intent first = latch.take();
    EXPECT_TRUE(first.pressed.has(Button::fire));
    EXPECT_EQ(first.throw_velocity, (Vec3{0, 3, -9}));
    const Intent second = latch.take();
    EXPECT_EQ(second.held, Buttons{});
    EXPECT_EQ(second.throw_velocity, (Vec3{0, 0, -1}));
}

TEST(FixedStep, AStallOrABadTimeCausesNoRush) {
    FixedStep clock(60);
    for (const double seconds : {-1.0, std::nan(""), 100.0}) clock.advance(seconds);
    int ticks = 0;
    while (clock.next_tick()) ++ticks;
    EXPECT_EQ(ticks, 15);
}

}  // namespace
}  // namespace lunge::test
