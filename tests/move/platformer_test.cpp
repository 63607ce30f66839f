#include <gtest/gtest.h>

#include "lunge/combat/projectiles.hpp"
#include "lunge/move/side_camera.hpp"
#include "support/rates.hpp"
#include "support/side_on.hpp"

namespace lunge::test {
namespace {

float top_of(Play& play, double seconds) {
    float top = play.at().y;
    play.run(seconds, [&] { top = std::max(top, play.at().y); });
    return top;
}

SUITE_AT_EACH_RATE(Climber);

TEST_P(Climber, RunsOverTileSeamsSlopesAndStepsWithoutSlowingOrLeavingTheGround) {
    std::string scene = rate + side_on;
    for (int tile = -2; tile < 10; ++tile)
        scene += slab({static_cast<float>(tile), -1}, {static_cast<float>(tile + 1), 0});
    scene += slab({10, 0}, {12, 2}, "ramp") + slab({12, 0}, {14, 2}) + slab({14, 0}, {16, 2}, "ramp") + "up = '-x'\n" +
             slab({10, -1}, {40, 0}) + slab({20, 0}, {22, 0.35F}) + slab({26, 0}, {28, 0.37F});
    Play play(scene + climber());
    play.intent.move = {1, 1};
    play.run(0.2);
    play.run(3, [&] {
        ASSERT_TRUE(play.get().motor.grounded) << play.at().x;
        ASSERT_NEAR(play.get().moved.x, 8 * tick, 0.003) << play.at().x;
    });
    play.run(1);
    EXPECT_NEAR(play.at().x, 25.7, 1e-3) << "a step that is too high is a wall";
}

TEST_P(Climber, GetsNoLiftFromASteepFaceButRestsInAPitOfTwo) {
    Play slope(rate + strip + slab({1, 0}, {3, 4}, "ramp") + climber() + "wall = false\nledge = false\n");
    slope.intent.move = {1, 0};
    EXPECT_EQ(top_of(slope, 1), 0);
    slope.intent.held.set(Button::jump);
    EXPECT_NEAR(top_of(slope, 2), 2.3, 0.02);
    EXPECT_NEAR(slope.at().y, 0, 1e-3);

    Play pit(rate + strip + slab({0, 0}, {2, 5}, "ramp") + slab({-2, 0}, {0, 5}, "ramp") + "up = '-x'\n" +
             climber({0.9F, 4}) + "ledge = false\n");
    pit.run(2);
    EXPECT_TRUE(pit.get().motor.grounded);
    EXPECT_NEAR(pit.at().y, 0.75, 0.01);
    pit.tap(Button::jump);
    EXPECT_EQ(pit.happened(events::jumped).size(), 1U);
}

TEST_P(Climber, HangsFromACornerOnNoGridAndClimbsIt) {
    Play play(rate + strip + slab({-9, 0}, {-1.237F, 3.141F}) + climber());
    play.intent.move = {-1, 0};
    play.run(0.3);
    play.intent.held.set(Button::jump);
    ASSERT_TRUE(play.run_until("ledge_grab"));
    play.intent = {.move = {1, 1}};
    play.run(1);
    EXPECT_EQ(play.state(), "ledge_hold");
    EXPECT_NEAR(distance(play.at(), {-0.837F, 3.141F - 1.65F, 0}), 0, 0.003);
    play.intent.move = {-1, 0};
    ASSERT_TRUE(play.run_until("ledge_climb"));
    play.intent = {};
    ASSERT_TRUE(play.run_until("idle"));
    EXPECT_NEAR(distance(play.at(), {-1.637F, 3.141F, 0}), 0, 0.003);
}

TEST_P(Climber, MashingJumpAfterAWallJumpGivesNoSecond) {
    Play play(rate + strip + slab({0.3F, 0}, {9, 60}) + climber({0, 30}) + "wall = { jump_reach = 0.25 }\n");
    play.intent.move = {1, 0};
    ASSERT_TRUE(play.run_until("wall_slide"));
    play.intent.move = {-1, 0};
    while (play.time() < 1) {
        play.tap(Button::jump);
        play.step();
    }
    EXPECT_EQ(play.happened(events::jumped).size(), 1U);
}

TEST_P(Climber, JumpsUpThroughAPlankAndDropsBackEvenAsItMoves) {
    for (const std::string motion : {"", "travel = [0, 20]\nspeed = 1\n", "travel = [0, -1]\nspeed = 0.5\n"}) {
        Play play(rate + strip + slab({-2, 1.3F}, {2, 1.5F}) + one_way + motion + climber());
        play.intent.held.set(Button::jump);
        play.run(1);
        EXPECT_TRUE(play.get().motor.grounded && play.at().y > 0.9F) << motion;
        play.intent = {.move = {0, -1}};
        play.step();
        play.tap(Button::jump);
        play.run(1);
        EXPECT_EQ(play.at().y, 0) << motion;
        EXPECT_EQ(play.happened(events::jumped).size(), 1U) << motion;
    }
}

TEST(OneWay, StopsNeitherShotsNorSight) {
    Play play(strip + slab({-2, 3}, {2, 3.3F}) + one_way + climber() + "gun = {}\n" + foe("dummy", {0, 3.3F}));
    play.intent.pitch = 90;
    play.tap(Button::fire);
    play.run(1);
    EXPECT_EQ(play.happened(events::damaged, "e").size(), 1U);
}

TEST_P(Climber, ClimbsALadderStandsOnItAndComesDown) {
    Play play(rate + strip + slab({-0.2F, 0}, {0.8F, 5}, "zone") + "type = 'ladder'\n" + climber());
    play.intent.move = {0, 1};
    play.run(0.5);
    EXPECT_EQ(play.state(), "ladder");
    EXPECT_NEAR(play.at().y, 2.25, 5 * tick);
    play.run(1.5);
    EXPECT_EQ(play.state(), "idle");
    EXPECT_NEAR(distance(play.at(), {0.3F, 5, 0}), 0, 0.002);
    play.intent.move = {0, -1};
    play.run(0.5);
    play.intent.move = {};
    play.step();
    const float resting = play.at().y;
    play.run(0.5);
    EXPECT_EQ(play.at().y, resting);
    play.intent.held.set(Button::jump);
    EXPECT_NEAR(top_of(play, 0.4), resting + 2.3, 0.05);
    play.intent = {.move = {0, -1}};
    play.run(3);
    EXPECT_NEAR(play.at().y, 0, 1e-3);
}

TEST_P(Climber, TakesStackedLaddersPastACliffAndAPlankWithNoPause) {
    const std::string ladder = "type = 'ladder'\n";
    Play play(rate + strip + slab({-0.5F, 0}, {0.5F, 3}, "zone") + ladder + slab({-0.5F, 3}, {0.5F, 6}, "zone") +
              ladder + slab({0.5F, 0}, {5, 4.5F}) + slab({-2, 1.3F}, {0.5F, 1.5F}) + one_way + climber());
    for (const float way : {1.0F, -1.0F}) {
        play.intent.move = {0, way};
        play.run(1.2, [&] { ASSERT_EQ(play.state(), "ladder") << play.at().y; });
        EXPECT_EQ(play.happened(events::landed).size(), way > 0 ? 0U : 1U);
        play.run(0.5);
        EXPECT_NEAR(play.at().y, way > 0 ? 6 : 0, 1e-3);
    }
}

TEST_P(Climber, FollowsAndSlidesDownAWallThatMovesOff) {
    const std::string wall = slab({0.4F, 0}, {3, 60}) + "travel = [30, 0]\nspeed = 4\n";
    Play walker(rate + strip + wall + climber());
    walker.intent.move = {1, 0};
    walker.run(0.5);
    walker.run(1, [&] { ASSERT_NEAR(walker.velocity().x, 4, 0.01); });
    Play slider(rate + strip + wall + climber({0, 40}));
    slider.intent.move = {1, 0};
    slider.run(0.6);
    slider.run(1, [&] { ASSERT_EQ(slider.state(), "wall_slide"); });
}

TEST_P(Climber, StopsBetweenASlopeAndARoofAndClimbsAThinWall) {
    Play wedged(rate + strip + slab({2, 0}, {6, 4}, "ramp") + slab({0, 2.5F}, {6, 5}) + climber());
    wedged.intent.move = {1, 0};
    wedged.run(1);
    wedged.run(0.5, [&] { ASSERT_EQ(wedged.state(), "idle"); });

    Play pole(rate + strip + slab({0.4F, 0}, {0.45F, 3}) + climber());
    pole.intent.held.set(Button::jump);
    ASSERT_TRUE(pole.run_until("ledge_hold"));
    pole.intent.move = {1, 0};
    ASSERT_TRUE(pole.run_until("ledge_climb"));
    pole.intent.move = {};
    pole.run(0.5);
    EXPECT_NEAR(pole.at().y, 3, 1e-3);
}

TEST_P(Climber, AirBrakingStopsAFlightButNotASwing) {
    Play play(rate + strip + slab({-20, 20}, {20, 21}) + climber({0, 12}) +
              "move = { air_braking = 40 }\ngrapple = { mode = 'swing', delay = 0 }\n");
    play.intent.pitch = 50;
    play.intent.held.set(Button::grapple);
    play.run(1.4);
    EXPECT_GT(play.at().x, 9);
    play.intent = {};
    play.run(0.3);
    EXPECT_EQ(play.velocity().x, 0);
}

TEST_P(Climber, IsCarriedPushedAndCrushed) {
    Play rider(rate + strip + slab({-1, 1}, {1, 2}) + "travel = [9, 3]\nspeed = 4\n" + climber({0, 2}));
    rider.run(4, [&] { ASSERT_LT(distance(rider.at() - rider.world.colliders()[0].position, up(2)), 0.002F); });

    Play pushed(rate + strip + slab({-3, 0}, {-1, 3}) + "travel = [9, 0]\nspeed = 3\n" + slab({4, 0}, {5, 9}) +
                climber());
    pushed.run(1);
    EXPECT_NEAR(pushed.at().x, 2.3, 0.002);
    pushed.run(1);
    EXPECT_EQ(pushed.happened(events::crushed).size(), 1U);
    EXPECT_LT(pushed.at().x, 3.702F);

    for (const std::string speed : {"1", "90"}) {
        Play under(rate + strip + slab({-3, 2}, {3, 12}) + "travel = [0, -9]\nspeed = " + speed + "\n" + climber());
        under.run(1);
        EXPECT_EQ(under.world.outcome(), Outcome::lost) << speed;
        EXPECT_NEAR(under.at().y, 0, 1e-3) << speed;
    }
}

TEST_P(Climber, EachAidHasItsSwitch) {
    const auto apex = [&](const std::string& tuning) {
        Play play(rate + strip + slab({0.2F, 2}, {9, 9}) + climber() +
                  "ledge = false\njump = { corner_nudge = " + tuning + " }\n");
        play.intent.held.set(Button::jump);
        return top_of(play, 1);
    };
    EXPECT_NEAR(apex("0.15"), 2.3, 0.02);
    EXPECT_NEAR(apex("0"), 0.5, 0.01);

    const auto dashed_to = [&](const std::string& tuning) {
        Play play(rate + strip + slab({1, 0}, {9, 5}) + climber({0, 4.85F}) +
                  "ledge = false\ndash = { corner_nudge = " + tuning + " }\n");
        play.tap(Button::dash);
        play.run(0.2);
        return play.at().x;
    };
    EXPECT_GT(dashed_to("0.25"), 3.5);
    EXPECT_NEAR(dashed_to("0"), 0.7, 0.01);

    const auto wall_jumps = [&](const std::string& tuning) {
        Play play(rate + strip + slab({0.5F, 0}, {9, 60}) + climber({0, 30}) + "wall = { jump_reach = " + tuning +
                  " }\n");
        play.run(0.2);
        play.tap(Button::jump);
        return play.happened(events::jumped).size();
    };
    EXPECT_EQ(wall_jumps("0.25"), 1U);
    EXPECT_EQ(wall_jumps("0"), 0U);

    // It meets a low wall as it rises, with no stick to speed it up again.
    const auto speed_over_the_wall = [&](const std::string& tuning) {
        Play play(rate + strip + slab({0.8F, 0}, {9, 1.2F}) + climber() +
                  "ledge = false\nmomentum = { keep_time = " + tuning + " }\n");
        play.give({play.get().id, Impulse{{9, 13, 0}}});
        play.run(0.3);
        return play.velocity().x;
    };
    EXPECT_NEAR(speed_over_the_wall("0.1"), 9, 0.01);
    EXPECT_EQ(speed_over_the_wall("0"), 0);

    // The lift turns back at 0.5 s.
    const auto thrown = [&](const std::string& tuning, double when) {
        Play play(rate + strip + slab({-1, 1}, {1, 2}) + "travel = [0, 3]\nspeed = 6\n" + climber({0, 2}) +
                  "jump = { " + tuning + " }\n");
        play.run(when);
        const float from = play.at().y;
        play.intent.held.set(Button::jump);
        return top_of(play, 0.6) - from;
    };
    EXPECT_NEAR(thrown("boost_time = 0.2", 0.6), 4.78, 0.25);
    EXPECT_NEAR(thrown("boost_time = 0", 0.6), 2.3, 0.25);
    EXPECT_NEAR(thrown("boost = 1", 0.1), 4.78, 0.25);
    EXPECT_NEAR(thrown("boost = 0", 0.1), 2.3, 0.25);
}

TEST_P(Climber, DashesAlongTheWholeStickOnceInEachJump) {
    Play play(rate + strip + climber({0, 20}) + "dash = { air_dashes = 1, exit_share = 0.5, cooldown = 0 }\n");
    play.intent.move = {-1, 1};
    play.tap(Button::dash);
    EXPECT_NEAR(distance(play.velocity(), {-14.142F, 14.142F, 0}), 0, 0.01);
    play.intent = {};
    ASSERT_TRUE(play.run_until("air"));
    EXPECT_NEAR(play.velocity().x, -7.07, 0.01);
    play.tap(Button::dash);
    EXPECT_EQ(play.happened(events::dashed).size(), 1U);
    play.run(3);
    play.tap(Button::dash);
    EXPECT_EQ(play.happened(events::dashed).size(), 2U);
}

TEST(SideOn, TheGrappleTeleportSlowMotionAndScatterStayInThePlane) {
    Play play(strip + slab({-12, 0}, {-8, 4}) + climber() +
              "ledge = false\ngrapple = {}\nslow = {}\nteleport = {}\ngun = { spread = 40, pellets = 9 }\n");
    play.intent = {.yaw = 180, .pitch = 15, .aiming = true};
    play.tap(Button::fire);
    for (const Projectile& pellet : play.world.rows<Projectiles>())
        EXPECT_TRUE(pellet.velocity.x < 0 && pellet.velocity.z == 0);
    play.tap(Button::grapple);
    EXPECT_GT(top_of(play, 1.5), 5);
    play.run(2);
    play.intent = {.pitch = 20, .aiming = true};
    play.tap(Button::teleport);
    play.run(3);
    EXPECT_EQ(play.happened(events::teleported).size(), 1U);
    EXPECT_TRUE(play.at().x > 5 && play.at().z == 0);
    play.intent.held.set(Button::slow);
    play.run(0.1);
    EXPECT_EQ(play.world.time_scale(), 0.25F);
}

TEST(SideCamera, LeadsARunSitsStillThroughAJumpAndKeepsWithinTheLevel) {
    constexpr Vec2 half{16, 9};
    SideCamera camera;
    Vec2 middle;
    for (int frame = 0; frame < 240; ++frame)
        middle = camera.update({{static_cast<float>(frame) * 8 / 60, 0, 0}, {8, 0, 0}, true}, half, {}, 1.0F / 60);
    EXPECT_GT(middle.x, 32 + 1.5);
    for (int frame = 0; frame < 60; ++frame)
        EXPECT_NEAR(camera.update({{32, 2.3F, 0}, {}, false}, half, {}, 1.0F / 60).y, middle.y, 1e-3);
    camera.cut();
    EXPECT_EQ(camera.update({{1, 1, 0}, {}, true}, half, {{0, 0, 0}, {100, 10, 0}}, 0), (Vec2{16, 5}));
}

TEST(Nudges, FindAShaftOfExactlyTheBodysWidth) {
    for (const float x : {0.037F, -0.113F}) {
        Play play(strip + slab({-5, 2}, {x - 0.3F, 6}) + slab({x + 0.3F, 2}, {5, 6}) + climber() + "ledge = false\n");
        play.intent.held.set(Button::jump);
        EXPECT_GT(highest_in(play, 0.5), 2.2) << x;
    }
}

TEST(AirDashes, TheDefaultPlayersHaveOneBetweenLandings) {
    for (const std::string kind : {"climber", "spelunker"}) {
        Play play(strip + "[player]\nkind = '" + kind + "'\nat = [0, 0]\n");
        play.intent.move = {0, 1};
        float highest = 0;
        play.run(6, [&] {
            play.intent.pressed.set(Button::dash);
            highest = std::max(highest, play.at().y);
        });
        EXPECT_NEAR(highest, 7, 3.5) << kind;
    }
}

}  // namespace
}  // namespace lunge::test
