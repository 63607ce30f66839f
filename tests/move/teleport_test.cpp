#include <gtest/gtest.h>

#include "lunge/move/teleport.hpp"
#include "support/play.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

SUITE_AT_EACH_RATE(Marker);

Play thrown(const std::string& scene, float pitch, const std::string& keys = {}) {
    Play play(scene + hero("shinobi") + keys);
    play.intent.pitch = pitch;
    play.tap(Button::teleport);
    while (play.world.kept<Teleport>(play.get())->flight.running()) play.step();
    return play;
}

TEST_P(Marker, TheActorAppearsWhereItLands) {
    const Play play = thrown(rate + ground, 0);
    EXPECT_LT(distance(play.at(), {0, 0, -18 * std::sqrt(2 * 1.6F / 9.81F)}), 0.01);
    EXPECT_TRUE(play.get().motor.grounded);
    EXPECT_EQ(play.happened(events::teleported).size(), 1U);
}

TEST_P(Marker, ItStaysOnTheNearSideOfAThinWallOrCeilingAtAnySpeed) {
    const Play wall = thrown(rate + ground + box({-9, 0, -5}, {9, 9, -5}), 0, "teleport = { speed = 5000 }\n");
    EXPECT_NEAR(wall.at().z, -4.64, 0.002);
    const Play ceiling = thrown(rate + ground + box({-9, 6, -9}, {9, 6, 9}), 90);
    EXPECT_NEAR(ceiling.at().y, 4.19, 0.002);
}

TEST_P(Marker, FromAPlaceTooSmallItBacksOutOrIsRefused) {
    const std::string keys = "teleport = { gravity = 0 }\n";
    const auto slot = [](float depth) {
        return box({-20, 0, -20}, {20, 1.4F, -3}) + box({-20, 1.8F, -20}, {20, 9, -3}) +
               box({-20, 0, -20}, {20, 9, -3 - depth});
    };
    const Play shallow = thrown(rate + ground + slot(1), 0, keys);
    EXPECT_NEAR(shallow.at().z, -2.55, 0.11);
    const Play deep = thrown(rate + ground + slot(9), 0, keys);
    EXPECT_EQ(deep.at(), Vec3{});
    EXPECT_EQ(deep.happened(events::teleport_refused).size(), 1U);
}

TEST_P(Marker, OneThatStrikesInASlitStaysOnTheNearSide) {
    const std::string wall = box({-9, 0, -5.3F}, {9, 1.5F, -5}) + box({-9, 1.55F, -5.3F}, {9, 9, -5});
    const Play play = thrown(rate + ground + wall, pitch_of({0, -0.1F, -5.27F}), "teleport = { gravity = 0 }\n");
    EXPECT_NEAR(play.at().z, -4.55, 0.11);
}

TEST_P(Marker, ItStrikesABodyAndTheActorAppearsBesideThat) {
    const Play play = thrown(rate + ground + actor("target", "dummy", {0, 0, -5}), 0);
    EXPECT_NEAR(play.at().z, -4.29, 0.01);
}

TEST_P(Marker, OneThatExpiresDoesNothingAndThrowsWaitForTheCooldown) {
    Play play(rate + box({-1, -1, -1}, {1, 0, 1}) + hero("shinobi"));
    play.run(2.5, [&] { play.intent.pressed.set(Button::teleport); });
    play.run(4);
    EXPECT_EQ(play.happened(events::marker_thrown).size(), 3U);
    EXPECT_EQ(play.at(), Vec3{});
}

}  // namespace
}  // namespace lunge::test
