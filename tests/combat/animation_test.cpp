#include <gtest/gtest.h>

#include "lunge/combat/animation.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

Animation shown(const Play& play) {
    return animation_of(play.world, play.get());
}

TEST(Locomotion, TriggersLastOneTickAndComeWithTheirEvents) {
    Play play(ground + hero("flyer"));
    play.intent.held.set(Button::jump);
    std::array<std::size_t, 2> triggers{};
    play.run(4, [&] {
        const Animation::Locomotion legs = shown(play).locomotion;
        triggers[0] += legs.jumped ? 1 : 0;
        triggers[1] += legs.landed ? 1 : 0;
        ASSERT_EQ(legs.jumped, std::ranges::count(play.world.events(), events::jumped, &Event::type) > 0);
        ASSERT_EQ(legs.vertical_speed, play.velocity().y);
    });
    EXPECT_EQ(triggers, (std::array<std::size_t, 2>{4, 1}));
    EXPECT_NEAR(shown(play).locomotion.landing_speed, play.happened(events::landed).at(0).event.amount, 0.4);
}

TEST(Locomotion, AnAttackIsMaskedToTheUpperBodyWhileTheLegsAreBusy) {
    Play play(ground + scout);
    play.tap(Button::attack);
    EXPECT_FALSE(shown(play).upper_body);
    play.intent.move = {0, 1};
    play.intent.held.set(Button::careful);
    while (play.happened(events::swing_landed).empty()) play.step();
    const Animation animation = shown(play);
    EXPECT_TRUE(animation.upper_body && animation.locomotion.careful && animation.locomotion.grounded);
    EXPECT_NEAR(animation.phase, 0.5, 0.03);
    EXPECT_NEAR(animation.locomotion.ground_speed, 1.5, 1e-3);
}

TEST(Locomotion, AClimbHasAPhase) {
    Play play(box({-3, 4, -6}, {3, 5, -0.4F}) + hero("flyer", {0, 3.9F, 0}));
    play.intent.move = {0, 1};
    ASSERT_TRUE(play.run_until("ledge_climb"));
    play.run(8.0 / 60);
    EXPECT_NEAR(shown(play).locomotion.phase, 0.5, 1e-3);
}

TEST(Locomotion, ItFidgetsNowAndThenButOnlyWhileStandingStill) {
    Play play(ground + scout);
    std::array<int, 4> ticks{};
    play.run(120, [&] { ++ticks.at(static_cast<std::size_t>(shown(play).locomotion.fidget)); });
    EXPECT_GT(std::ranges::min(ticks), 0);
    EXPECT_NEAR(ticks[0], 120 * 60 * 0.75, 400);
    while (shown(play).locomotion.fidget == 0) play.step();
    play.intent.move = {0, 0.1F};
    play.run(30, [&] { ASSERT_EQ(shown(play).locomotion.fidget, 0); });
}

}  // namespace
}  // namespace lunge::test
