#include <gtest/gtest.h>

#include "lunge/move/ledge.hpp"
#include "support/play.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

SUITE_AT_EACH_RATE(Ledges);

constexpr float brink = 2.3F;
const std::string cliff = box({-9, 0, -9}, {9, brink, -1});

// It runs at the wall, jumps, and lets go of the stick.
Play hanging_in(const std::string& scene, const std::string& keys = "ledge = {}\n", Vec3 start = {}) {
    Play play(scene + hero("scout", start) + keys);
    play.intent.move = {0, 1};
    play.run(0.1);
    play.intent.held.set(Button::jump);
    EXPECT_TRUE(play.run_until("ledge_grab", 1));
    play.intent = {};
    EXPECT_TRUE(play.run_until("ledge_hold", 1));
    return play;
}

void push_for(Play& play, Vec2 stick, double seconds) {
    play.intent.move = stick;
    play.run(seconds);
    play.intent.move = {};
}

TEST_P(Ledges, ItHangsAndClimbsToTheStatedPlacesInTheStatedTimes) {
    Play play = hanging_in(rate + ground + cliff);
    EXPECT_NEAR(play.time() - play.happened(events::ledge_grabbed).at(0).time, 0.2, 1e-4);
    push_for(play, {0, -1}, 0.5);
    EXPECT_EQ(play.state(), "ledge_hold") << "away does nothing";
    EXPECT_LT(distance(play.at(), {0, brink - 1.8F, -0.6F}), 0.003);
    const double began = play.time();
    push_for(play, {0, 1}, 0.1);
    ASSERT_TRUE(play.run_until("idle"));
    EXPECT_NEAR(play.time() - began, 0.3 + tick, 1e-4);
    EXPECT_LT(distance(play.at(), {0, brink, -1.4F}), 0.003);
}

TEST_P(Ledges, AreFoundOnAnyTrianglesAtAnyAngleFarFromTheOrigin) {
    const Vec3 far{4000, 0, -4000};
    const std::string floor = box(far - Vec3{20, 1, 20}, far + Vec3{20, 0, 20});
    const std::string column = "[[cylinder]]\nat = [4000, 0, -4003]\nradius = 2.3\nheight = 2.3\n";
    for (const std::string& shape : std::vector<std::string>{
             box(far + Vec3{-3, 0, -3}, far + Vec3{3, brink, -1}) + "yaw = 33\n",
             box(far + Vec3{-3, brink, -9}, far + Vec3{3, brink, -1}),
             box(far + Vec3{-3, 0, -1.06F}, far + Vec3{3, brink, -1}), column + "sides = 5\n", column + "sides = 64\n",
             column + "taper = 0.7\n", "[[island]]\nat = [4000, 2.3, -4003]\nradius = 2.2\n",
             box(far + Vec3{-3, 0, -9}, far + Vec3{3, 2, -1}) +
                 "[[ramp]]\nmin = [3997, 2, -4004]\nmax = [4003, 4, -4001]\n"}) {
        SCOPED_TRACE(shape);
        Play play = hanging_in(rate + floor + shape, "ledge = {}\n", far);
        play.run(0.1);
        const Vec3 hang = play.at();
        play.run(1, [&] { ASSERT_EQ(play.at(), hang); });
        push_for(play, {0, 1}, 0.1);
        ASSERT_TRUE(play.run_until("idle", 0.5));
        EXPECT_NEAR(play.at().y, brink, 0.06);
    }
}

TEST_P(Ledges, NoneIsCaughtOnASeamOnTrimOrWithoutFacingIt) {
    const std::string upper = box({-9, brink, -9}, {9, 9, -1});
    for (const auto& [scene, yaw] : {std::pair{cliff + upper, 0},
                                     {cliff + box({-9, brink, -9}, {9, 9, -1.05F}), 0},
                                     {cliff, 90},
                                     {cliff, 180},
                                     {box({-9, 0, -9}, {9, 1, -1}), 0}}) {
        Play play(rate + ground + scene + hero("scout", {0, 0, -0.6F}) + "ledge = {}\nyaw = " + std::to_string(yaw) +
                  "\n");
        play.intent.held.set(Button::jump);
        play.run(1);
        EXPECT_TRUE(play.happened(events::ledge_grabbed).empty()) << scene << yaw;
    }
}

TEST_P(Ledges, OneIsCaughtAtAnySpeed) {
    for (int start = 0; start < 8; ++start) {
        Play falling(rate + ground + box({-9, 0, -9}, {9, 6, -0.4F}) +
                     hero("flyer", {0, 80 + static_cast<float>(start) * 0.23F, 0}));
        EXPECT_TRUE(falling.run_until("ledge_hold"));
        Play passing(rate + box({10, 0, -9}, {10.5F, 6, -0.4F}) +
                     hero("flyer", {static_cast<float>(start) * 0.4F, 4.8F, 0}) + "move = { gravity = 0 }\n");
        passing.give({passing.get().id, Impulse{{100, 0, 0}}});
        EXPECT_TRUE(passing.run_until("ledge_hold", 1));
    }
}

TEST_P(Ledges, OneTooHighToJumpOntoButTooLowToHangFromIsStillClimbed) {
    Play play = hanging_in(rate + ground + box({-9, 0, -9}, {9, 1.5F, -1}));
    push_for(play, {0, 1}, 0.1);
    play.run(0.5);
    EXPECT_EQ(play.at().y, 1.5F);
}

TEST_P(Ledges, AClimbNeedsRoomAlongItsWholeWay) {
    const std::string low_roof = box({-9, brink + 1.1F, -9}, {9, 9, -1});
    Play crouching = hanging_in(rate + ground + cliff + low_roof, "ledge = {}\ncrouch = {}\n");
    push_for(crouching, {0, 1}, 0.1);
    crouching.run(1);
    EXPECT_EQ(crouching.state(), "crouch");
    EXPECT_NEAR(crouching.at().z, -1.4, 0.003);

    for (const std::string& obstacle : {low_roof, box({-9, 3.5F, -0.8F}, {9, 9, 0}), box({-9, 0, -9}, {9, 9, -1.5F}),
                                        actor("guard", "dummy", {0, brink, -1.5F})}) {
        Play play = hanging_in(rate + ground + cliff + obstacle);
        push_for(play, {0, 1}, 1);
        EXPECT_EQ(play.state(), "ledge_hold") << obstacle;
        EXPECT_EQ(play.happened(events::climb_refused).size(), 1U);
    }
}

TEST_P(Ledges, ADropOrAJumpCatchesNothingAgain) {
    Play drop = hanging_in(rate + ground + cliff, "ledge = { hang_offset = [0.4, 0.3] }\n");
    drop.tap(Button::crouch);
    drop.run(1);
    EXPECT_EQ(drop.at().y, 0);

    Play jump = hanging_in(rate + ground + cliff);
    jump.tap(Button::jump);
    EXPECT_LT(distance(jump.velocity(), {0, 11 - 20 * tick, 6}), 1e-3);
    jump.run(2);
    EXPECT_EQ(jump.happened(events::ledge_grabbed).size(), 1U);
}

TEST_P(Ledges, AShimmyCrossesSeamsAndStopsAtAWallOrAnEnd) {
    Play play = hanging_in(rate + ground + box({-2, 0, -9}, {0.7F, brink, -1}) + box({0.7F, 0, -9}, {9, brink, -1}) +
                           box({3, 0, -9}, {4, 9, 5}));
    push_for(play, {1, 0}, 1);
    EXPECT_LT(distance(play.at(), {1.5F, brink - 1.8F, -0.6F}), 0.005);
    push_for(play, {1, 0}, 2);
    EXPECT_NEAR(play.at().x, 2.65, 0.01 + 1.5 * tick);
    push_for(play, {-1, 0}, 5);
    EXPECT_EQ(play.state(), "ledge_hold");
    EXPECT_NEAR(play.at().x, -2.15, 0.15);
}

TEST_P(Ledges, AShimmyGoesRoundAColumn) {
    Play play = hanging_in(rate + ground + "[[cylinder]]\nat = [0, 0, -3]\nradius = 2\nheight = 2.3\nsides = 6\n");
    play.intent.move = {1, 0};
    float farthest = 0;
    play.run(11, [&] {
        ASSERT_EQ(play.state(), "ledge_hold");
        play.intent.yaw = play.get().yaw;
        farthest = std::min(farthest, play.at().z);
    });
    EXPECT_NEAR(farthest, -5.4, 0.02);
}

TEST_P(Ledges, OneThatMovesOrTurnsCarriesTheBodyThroughTheHoldAndTheClimb) {
    for (const char* motion : {"travel = [2, 3, -3]\nspeed = 4\n", "travel = [0, 0, 40]\nspeed = 3\n", "spin = 40\n"}) {
        SCOPED_TRACE(motion);
        Play play(rate + box({-3, 4, -6}, {3, 5, -0.4F}) + motion + hero("flyer", {0, 3.9F, 0}));
        const auto aboard = [&] {
            const Collider& platform = play.world.colliders()[0];
            return platform.rotation.inverse() * (play.at() - platform.position) +
                   play.world.rules().level().platforms[0].motion.origin;
        };
        ASSERT_TRUE(play.run_until("ledge_hold", 1));
        const Vec3 hang = aboard();
        EXPECT_LT(distance(hang, {hang.x, 3.2F, 0}), 0.005);
        play.run(10, [&] { ASSERT_LT(distance(aboard(), hang), 0.01); });
        play.intent.yaw = play.get().yaw;
        push_for(play, {0, 1}, 0.1);
        play.run(0.5);
        EXPECT_LT(distance(aboard(), {hang.x, 5, -0.8F}), 0.03);
    }
}

TEST_P(Ledges, AHostCanEndTheGrabAndTheClimb) {
    Play play(rate + box({-3, 4, -6}, {3, 5, -0.4F}) + hero("flyer", {0, 3.9F, 0}) +
              "ledge = { grab_time = 99, climb_time = 99 }\n");
    play.intent.move = {0, 1};
    for (const char* step : {"ledge_grab", "ledge_climb"}) {
        play.run(1);
        EXPECT_EQ(play.state(), step);
        play.give({play.get().id, EndClip{}});
    }
    play.intent.move = {};
    EXPECT_TRUE(play.run_until("idle", 4.5 * tick));
    EXPECT_LT(distance(play.at(), {0, 5, -0.8F}), 0.005);
}

TEST_P(Ledges, ItLetsGoWhenTeleportedOrStunned) {
    for (const Effect& effect : {Effect({0, 1}, Relocate{{5, 3, 5}}), Effect({0, 1}, Stun{1})}) {
        Play play = hanging_in(rate + ground + cliff);
        play.give(effect);
        play.run(0.9);
        EXPECT_EQ(play.at().y, 0);
    }
}

}  // namespace
}  // namespace lunge::test
