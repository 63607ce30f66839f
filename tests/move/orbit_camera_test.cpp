#include <gtest/gtest.h>

#include "lunge/move/orbit_camera.hpp"
#include "lunge/sim/fixed_step.hpp"
#include "support/draw.hpp"
#include "support/junkyard.hpp"
#include "support/oracle.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

Vec3 film(OrbitCamera& camera, const Play& play, float pitch, float blend = 1, float seconds = 1.0F / 60) {
    return camera
        .update(play.world.collision(), {pose_between_ticks(play.get(), blend).position, {}, play.intent.yaw, pitch},
                seconds)
        .eye;
}

TEST(OrbitCamera, OrbitsAtOnceAndFollowsSoftlyAtAnyFrameRate) {
    for (const int frames : {1, 4}) {
        Play play(ground + scout);
        OrbitCamera camera;
        play.intent.yaw = 90;
        EXPECT_LT(distance(film(camera, play, 0), {5, 1.62F, 0}), 1e-4);
        play.intent = {.move = {0, 1}};
        Vec3 eye;
        play.run(2, [&] {
            const float share = 1 / static_cast<float>(frames);
            for (int frame = 1; frame <= frames; ++frame)
                eye = film(camera, play, 0, share * static_cast<float>(frame), share / 60);
        });
        EXPECT_LT(distance(eye, play.at() + Vec3{0, 1.62F, 5 + 3 * 0.1F}), 1e-3);
    }
}

TEST(OrbitCamera, DoesNotJoltOnStairsUpOrDown) {
    const std::string stairs = "[[stairs]]\nmin = [-3, 0, -16]\nmax = [3, 9, -1]\nsteps = 36\n";
    for (const bool down : {false, true}) {
        Play play(ground + stairs + hero("scout", down ? Vec3{0, 9, -15.8F} : Vec3{}));
        play.intent = {.move = {0, 1}, .yaw = down ? 180.0F : 0};
        OrbitCamera camera;
        std::vector<Vec3> eyes;
        float feet_jolt = 0;
        float last_rise = 0;
        play.run(4.5, [&] {
            eyes.push_back(film(camera, play, -15));
            feet_jolt =
                std::max(feet_jolt, std::abs(play.get().moved.y - std::exchange(last_rise, play.get().moved.y)));
        });
        float jolt = 0;
        for (std::size_t i = 2; i < eyes.size(); ++i)
            jolt = std::max(jolt, length(eyes[i] - eyes[i - 1] * 2 + eyes[i - 2]));
        EXPECT_GT(feet_jolt, 0.03);
        EXPECT_LT(jolt, 0.008) << (down ? "down" : "up");
    }
}

TEST(OrbitCamera, KeepsItsDistanceDownSteepStairsWithALevelLook) {
    for (const float run : {12.0F, 8.2F}) {
        Play play(ground + "[[stairs]]\nmin = [-3, 0, " + std::to_string(-run) + "]\nmax = [3, 9, 0]\nsteps = 45\n" +
                  box({-3, 0, -20}, {3, 9, -run}) + hero("runner", {0, 9, -run - 3}));
        play.intent = {.move = {0, 1}, .yaw = 180};
        OrbitCamera camera;
        Vec3 eye = film(camera, play, 0);
        play.run(3, [&] {
            const Vec3 last = std::exchange(eye, film(camera, play, 0));
            ASSERT_LT(distance(eye, last), 0.35) << run;
            ASSERT_GT(distance(eye, play.at() + up(1.6F)), 3.5);
        });
    }
}

TEST(OrbitCamera, ComesInAtOnceForAWallAndEasesOutAgain) {
    Play play(ground + box({-9, 0, 2}, {9, 9, 2.01F}) + scout);
    OrbitCamera camera;
    EXPECT_NEAR(film(camera, play, 0).z, 1.75, 1e-3);
    play.intent.yaw = 180;
    EXPECT_NEAR(film(camera, play, 0).z, -1.75, 0.02);
    EXPECT_NEAR(film(camera, play, 0, 1, 3).z, -5, 0.01);
}

TEST(OrbitCameraProperty, IsNeverInOrBeyondAWall) {
    EXPECT_PROPERTY([] {
        Random random{static_cast<std::uint64_t>(draw_int(0, 1'000'000))};
        const Triangles level = junkyard(random);
        const Spawn spawn{.position = {0, 5.5F, 0}};
        World world(value_of(Rules::build({standard_catalog(), {level}, {value_of(builtin_kind("roamer"))}, 20})),
                    random.next(), {&spawn, 1});
        const oracle::Referee referee(level);
        OrbitCamera camera({.shoulder = 0.6F});
        for (int tick = 0; tick < 60; ++tick) {
            world.step();
            const Vec3 eye =
                camera
                    .update(world.collision(),
                            {world.actors()[0].position(), {}, random.between(0, 360), random.between(-89, 89)}, 0.05F)
                    .eye;
            RC_ASSERT(referee.depth({0.25F, 0.5F}, eye - up(0.25F)) < 0.003);
            RC_ASSERT((Bounds{{-6, 0, -6}, {6, 8, 6}}.contains(eye)));
        }
    });
}

}  // namespace
}  // namespace lunge::test
