#include "lunge/logic/pickups.hpp"
#include "support/side_on.hpp"
#include "support/slow_rates.hpp"

namespace lunge::test {
namespace {

SUITE_FROM_20_HZ(Pads);
SUITE_FROM_20_HZ(Surfaces);

std::string pad(const std::string& velocity) {
    return zone("launch", {-1, 0, -3}, {1, 0.2F, -1}) + "velocity = " + velocity + "\n";
}

void run_until_launched(Play& play, std::string_view name = "player") {
    while (play.time() < 5 && play.happened(events::launched, name).empty()) play.step();
}

TEST_P(Pads, ThePeakIsTheSameAtAnySpeedOfEntry) {
    for (const float fall : {0.5F, 3.0F, 40.0F}) {
        Play play(rate + ground + pad("[0, 14, 0]") + hero("explorer", {0, fall, -2}));
        run_until_launched(play);
        EXPECT_NEAR(highest_in(play, 1), 0.2 + 4.9, 0.01) << fall;
        EXPECT_TRUE(play.happened(events::landed).empty());
        EXPECT_EQ(play.happened(events::launched).size(), 1U);
    }
    for (const char* speed : {"1", "30"}) {
        Play play(rate + ground + pad("[0, 14, 0]") + scout + "move = { acceleration = 900, speed = " + speed + " }\n");
        play.intent.move = {0, 1};
        run_until_launched(play);
        EXPECT_EQ(play.velocity(), up(14));
        play.intent.move = {};
        EXPECT_NEAR(highest_in(play, 1), 4.9, 0.01) << speed;
        EXPECT_EQ(play.happened(events::entered_zone).size(), 1U);
        EXPECT_EQ(play.happened(events::left_zone).size(), 1U);
    }
}

TEST_P(Pads, NeitherTheStickNorATapOfJumpTakesFromAThrow) {
    for (const Vec2 stick : {Vec2{}, {-1, 0}, {0, 1}}) {
        Play play(rate + ground + pad("[6, 12, 0]") + hero("explorer", {0, 0, -2}) + "move = { air_braking = 40 }\n");
        play.intent.move = stick;
        play.step();
        play.tap(Button::jump);
        EXPECT_NEAR(highest_in(play, 1), 3.6, 0.01);
        EXPECT_EQ(play.velocity().x, 6);
        EXPECT_NEAR(play.velocity().z, -5 * stick.y, 0.001) << "it still steers across the throw";
    }
}

TEST_P(Pads, ThrowsAnyActorAndIn2D) {
    Play play(rate + ground + pad("[0, 10, 5]") + hero("scout", {9, 0, 9}) + actor("e", "dummy", {0, 1, -2}) +
              actor("hovering", "dummy", {0, 3, -2}) + "hover = { height = 0.1 }\n");
    for (const char* name : {"e", "hovering"}) {
        run_until_launched(play, name);
        play.run(0.3);
        EXPECT_NEAR(play.at(name).y, 0.2 + 3 - 0.9, 0.01) << name;
    }
    Play flat_play(rate + strip + slab({2, 0}, {3, 0.2F}, "zone") + "type = 'launch'\nvelocity = [-4, 20]\n" +
                   climber());
    flat_play.intent.move = {1, 0};
    run_until_launched(flat_play);
    EXPECT_NEAR(highest_in(flat_play, 0.9), 5, 0.01);
    EXPECT_NEAR(flat_play.at().x, 1.7 - 3.6, 0.01);
}

TEST_P(Surfaces, FrictionScalesStartingAndStopping) {
    Play play(rate + ground + "friction = 0.05\n" + scout);
    play.intent.move = {0, 1};
    play.run(1);
    EXPECT_NEAR(play.velocity().z, -2, 0.001);
    play.run(1);
    const float start = play.at().z;
    play.intent.move = {};
    play.run(2);
    EXPECT_NEAR(start - play.at().z, 9.0 / 4, 0.005);
}

TEST_P(Surfaces, ABeltCarriesAndAJumpFromItKeepsItsSpeed) {
    Play solid(rate + ground + "conveyor = [2, 0, 0]\n" + scout);
    Play flat_play(rate + strip + "conveyor = [2, 0]\n" + climber());
    for (Play* play : {&solid, &flat_play}) {
        const auto keeps_pace = [&] { ASSERT_NEAR(play->get().moved.x / tick, 2, 0.002) << play->time(); };
        play->run(0.5, keeps_pace);
        EXPECT_EQ(play->state(), "idle");
        play->intent.held.set(Button::jump);
        play->run(1.5, keeps_pace);
        EXPECT_EQ(play->happened(events::landed).size(), 1U);
        EXPECT_EQ(play->get().motor.ground_velocity, (Vec3{2, 0, 0}));
    }
}

TEST_P(Surfaces, ABeltAddsToItsPlatformAndStopsAtAWall) {
    Play play(rate + ground + "conveyor = [2, 0, 0]\ntravel = [0, 0, 9]\nspeed = 1\n" + box({3, 0.1F, -9}, {4, 3, 9}) +
              scout);
    play.run(1);
    EXPECT_NEAR(distance(play.at(), {2, 0, 1}), 0, 0.002);
    play.run(1);
    EXPECT_NEAR(distance(play.at(), {2.65F, 0, 2}), 0, 0.002);
    EXPECT_TRUE(play.get().alive);
}

TEST_P(Surfaces, AHostsColliderIsABeltByItsSurfaceAndTurnsIt) {
    Scene scene = value_of(scene_from(rate + ground + hero("scout", {0, 1.5F, 0})));
    scene.setup.level.surfaces.resize(4);
    scene.setup.level.surfaces[3].conveyor = {0, 0, -2};
    Play play(std::move(scene));
    const ColliderChange belt{
        .position = up(0.5F), .rotation = Rotation::about(up(), 90), .scale = {20, 1, 20}, .surface = 3};
    play.world.step({.colliders = {&belt, 1}});
    play.give({{}, Pickup{.position = {5, 1.5F, 5}}});
    play.run(1);
    EXPECT_NEAR(distance(play.get().moved / tick, {-2, 0, 0}), 0, 0.002);
    EXPECT_NEAR(distance(play.world.rows<Pickups>()[0].moved / tick, {-2, 0, 0}), 0, 0.002);
}

TEST(IceAndBelts, AnEnemyKeepsToAnIcyCatwalkAndCrossesABelt) {
    for (const char* surface : {"friction = 0.08\n", "conveyor = [1.5, 0, 0]\n"}) {
        Play play(box({-1, -1, -10}, {1, 0, 1}) + surface + box({-12, -1, -12}, {1, 0, -10}) +
                  hero("scout", {-10, 0, -11}) + actor("e", "grunt", {}));
        play.run(12, [&] { ASSERT_GT(play.at("e").y, -0.1) << surface; });
        EXPECT_FALSE(play.happened(events::swung, "e").empty()) << surface;
    }
}

}  // namespace
}  // namespace lunge::test
