#include "lunge/combat/animation.hpp"
#include "support/side_on.hpp"
#include "support/slow_rates.hpp"

namespace lunge::test {
namespace {

SUITE_FROM_20_HZ(WallRuns);
SUITE_FROM_20_HZ(Slides);

// It is in the air at 7 m/s along -z, with a wall on its right. All is then turned by `yaw`.
Play beside_a_wall(const std::string& rate, float gap, float yaw = 0, float speed = 7) {
    Play play(rate + box({-0.5F, -40, -40}, {0.5F, 40, 40}) + "yaw = " + std::to_string(yaw) + "\n" +
              hero("explorer", turned({-0.85F - gap, 0, 20}, yaw)) +
              "wall_run = {}\nmove = { speed = " + std::to_string(speed) + " }\n");
    play.give({play.get().id, Impulse{direction_of(yaw) * speed}});
    play.step();
    play.world.watch(play.get().id);
    play.intent = {.move = {0, 1}, .yaw = yaw};
    return play;
}

bool gave_reason(const Play& play, std::string_view start) {
    return std::ranges::any_of(play.world.reasons(), [&](const Reason& one) { return one.text.starts_with(start); });
}

TEST_P(WallRuns, LastsItsTimeAndLosesLittleHeight) {
    for (const auto& [gap, yaw] : {std::pair{0.0F, 0.0F}, {0.29F, 0.0F}, {0.1F, 127.0F}}) {
        Play play = beside_a_wall(rate, gap, yaw);
        const Vec3 start = play.at();
        play.run(1.2, [&] { ASSERT_EQ(play.state(), "wall_run") << play.time(); });
        EXPECT_NEAR(play.at().y - start.y, -0.8, 0.01);
        EXPECT_NEAR(dot(play.at() - start, direction_of(yaw)), 8.4, 0.01);
        EXPECT_EQ(animation_of(play.world, play.get()).locomotion.wall_side, 1);
        play.run(0.5, [&] { ASSERT_EQ(play.state(), "air"); });
        EXPECT_TRUE(gave_reason(play, "no wall run: it has had its time"));
        EXPECT_EQ(play.happened(events::wall_ran).size(), 1U);
    }
}

TEST_P(WallRuns, NeedsANearWallSpeedAndTheStick) {
    EXPECT_FALSE(beside_a_wall(rate, 0.32F).run_until("wall_run", 0.5));
    Play slow = beside_a_wall(rate, 0.1F, 0, 3);
    EXPECT_FALSE(slow.run_until("wall_run", 0.5));
    EXPECT_TRUE(gave_reason(slow, "no wall run: 3 m/s along the wall, 4 needed"));
    Play play = beside_a_wall(rate, 0.1F);
    ASSERT_TRUE(play.run_until("wall_run"));
    play.intent.move = {};
    play.step();
    EXPECT_EQ(play.state(), "air");
}

TEST_P(WallRuns, JumpLeapsOffAndKeepsTheSpeedAlongTheWall) {
    Play play = beside_a_wall(rate, 0.1F);
    play.run(0.5);
    const float start = play.at().y;
    play.tap(Button::jump);
    EXPECT_NEAR(distance(flat(play.velocity()), {-5, 0, -7}), 0, 0.01);
    EXPECT_NEAR(highest_in(play, 0.5) - start, 49.0 / 40, 0.01);
    EXPECT_EQ(play.happened(events::jumped).size(), 1U);
}

const std::string slider = "move = { speed = 8, acceleration = 1000 }\nslide = {}\n";

TEST_P(Slides, SlowsAtItsFrictionAndEndsInACrouch) {
    Play solid(rate + ground + hero("explorer", {0, 0, 15}) + slider);
    Play flat_play(rate + strip + climber() + slider);
    for (Play* play : {&solid, &flat_play}) {
        play->intent.move = play == &solid ? Vec2{0, 1} : Vec2{1, 0};
        play->run(0.2);
        const Vec3 start = play->at();
        play->intent.held.set(Button::crouch);
        play->run(1.5, [&] { ASSERT_EQ(play->state(), "slide"); });
        EXPECT_NEAR(distance(play->at(), start), 7.5, 0.005);
        play->run(0.3);
        EXPECT_EQ(play->state(), "crouch");
        EXPECT_EQ(play->happened(events::slid).size(), 1U);
    }
}

TEST_P(Slides, GoesOnUnderABarAndStandsWithNoCrouchTable) {
    Play play(rate + ground + box({-5, 1, -5}, {5, 3, -3}) + scout + slider);
    play.intent.move = {0, 1};
    play.run(0.2);
    play.intent.held.set(Button::crouch);
    play.run(0.3);
    play.intent.held = {};
    play.run(0.15, [&] { ASSERT_EQ(play.state(), "slide"); });
    play.run(0.5);
    EXPECT_EQ(play.state(), "move");
    EXPECT_EQ(play.get().shortened, 0);
}

TEST_P(Slides, GainsSpeedDownhillAndSaysWhenItIsTooSlow) {
    Play play(rate + "[[ramp]]\nmin = [-5, 0, -40]\nmax = [5, 20, 0]\nup = '+z'\n" + hero("explorer", {0, 19.6F, -1}) +
              slider);
    play.world.watch(play.get().id);
    play.run(0.3);
    play.tap(Button::crouch);
    EXPECT_TRUE(gave_reason(play, "no slide: 0 m/s, 5 needed"));
    play.intent.move = {0, 1};
    play.run(0.2);
    play.intent.held.set(Button::crouch);
    play.run(1);
    EXPECT_NEAR(play.velocity().z, -(8 + 20 * 0.4 - 4), 0.01);
}

}  // namespace
}  // namespace lunge::test
