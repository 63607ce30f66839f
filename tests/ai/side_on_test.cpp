#include <gtest/gtest.h>

#include "lunge/replay/replay.hpp"
#include "support/rates.hpp"
#include "support/side_on.hpp"
#include "support/skirmish.hpp"

namespace lunge::test {
namespace {

const std::string sturdy = "health = { max = 100000 }\n";

Bounds range_walked(Play& play, double seconds, const std::string& name = "e") {
    Bounds range;
    play.run(seconds, [&] { range.include(play.at(name)); });
    return range;
}

SUITE_AT_EACH_RATE(SideFoe);

TEST_P(SideFoe, PatrolsOverSlopesAndPlanksAndTurnsAtWallsDropsAndSpikes) {
    const std::string ground =
        rate + side_on + slab({-4, -1}, {2, 0}) + slab({2, 0}, {4, 2}, "ramp") + slab({4, 1.8F}, {8, 2}) + one_way;
    for (const std::string kind : {"charger", "archer"}) {
        Play open(ground + foe(kind, {}));
        const Bounds whole = range_walked(open, 30);
        EXPECT_NEAR(whole.min.x, -3.5, 0.3);
        EXPECT_NEAR(whole.max.x, 7.5, 0.3);
        EXPECT_GT(whole.min.y, -0.01);
        Play fenced(ground + slab({-3, 0}, {-2, 1}) + slab({6, 2}, {7, 2.3F}, "zone") + "type = 'hazard'\n" +
                    foe(kind, {}));
        const Bounds part = range_walked(fenced, 30);
        EXPECT_NEAR(part.min.x, -1.55, 0.25);
        EXPECT_NEAR(part.max.x, 4.9, 0.3);
        EXPECT_TRUE(fenced.get("e").alive);
    }
}

TEST_P(SideFoe, TheChargerWarnsRushesAndStrikesButStopsAtADrop) {
    Play play(rate + strip + climber() + sturdy + foe("charger", {-6, 0}));
    play.run(5);
    const auto warnings = play.happened(events::rush_warned, "e");
    ASSERT_FALSE(warnings.empty());
    EXPECT_GT(play.happened(events::damaged).at(0).time - warnings[0].time, 0.6);
    EXPECT_FALSE(play.happened(events::swung, "e").empty());

    Play dodged(rate + side_on + slab({-9, -1}, {1, 0}) + climber() + sturdy + foe("charger", {-6, 0}));
    dodged.run(0.6);
    dodged.give({dodged.get().id, Relocate{{0, 60, 0}, 0}});
    EXPECT_GT(range_walked(dodged, 1.5).max.x, -1);
    EXPECT_EQ(dodged.at("e").y, 0);
}

TEST_P(SideFoe, TheArcherShootsAndHopsBackButNeverOffItsPlatform) {
    Play play(rate + side_on + slab({-9, -1}, {9, 0}) + climber({-8, 0}) + sturdy + foe("archer", {-1, 0}) +
              "yaw = 180\n");
    play.run(2);
    EXPECT_EQ(play.happened(events::damaged).size(), 1U);
    play.intent.move = {0.25F, 0};
    const Bounds range = range_walked(play, 12);
    EXPECT_GE(play.happened(events::jumped, "e").size(), 2U);
    EXPECT_GT(range.max.x, 6);
    EXPECT_GT(range.min.y, -0.01);
}

TEST_P(SideFoe, PatrolsAPlatformThatMoves) {
    Play play(rate + strip + slab({-3, 1}, {3, 2}) + "travel = [20, 0]\nspeed = 2\n" + foe("charger", {0, 2}));
    play.run(8);
    Bounds aboard;
    play.run(20, [&] { aboard.include(play.at("e") - play.world.colliders()[0].position); });
    EXPECT_GT(aboard.size().x, 4);
    EXPECT_NEAR(aboard.min.y, 2, 0.01);
}

TEST(SideFoes, TwoThatMeetTurnBackAndADoorEndsABeat) {
    Play play(side_on + slab({-6, -1}, {9, 0}) + slab({5, 0}, {6, 3}) + "door = 'd'\ntravel = [0, 3]\nspeed = 1\n" +
              foe("charger", {-3, 0}) + foe("charger", {3, 0}, "f") + "yaw = 180\n");
    play.run(10);
    const Bounds range = range_walked(play, 20, "f");
    EXPECT_GT(range.size().x, 2);
    EXPECT_NEAR(range.max.x, 4.4, 0.25);
}

TEST(SideFoes, AnyKindSpawnsAndFightsInThePlaneAndItsRecordingReplays) {
    std::string scene = strip + climber() + sturdy;
    for (const std::string kind : {"ninja", "sawbot", "drone", "boss", "gunner", "archer", "roamer"})
        scene += "[[spawner]]\nkind = '" + kind + "'\nat = [9, 0]\nyaw = 180\nradius = 6\ninterval = 0.2\ntotal = 1\n";
    Play play(scene);
    Bytes recording;
    Recorder recorder = recorder_into(recording, play.world);
    int wounds = 0;
    while (play.world.tick() < 600) {
        wounds += static_cast<int>(std::ranges::count(recorder.step(play.world, {}), events::damaged, &Event::type));
        for (const Actor& one : play.world.actors())
            ASSERT_TRUE(!one.id || (one.position().z == 0 && std::abs(one.yaw) == 90));
    }
    EXPECT_EQ(play.world.actors().size(), 8U);
    EXPECT_GT(wounds, 3);
    ASSERT_FALSE(recorder.finish());
    Replay replay = value_of(Replay::from_bytes(recording, standard_catalog()));
    while (!replay.done()) value_of(replay.step());
    EXPECT_EQ(replay.world().hash(), play.world.hash());
}

}  // namespace
}  // namespace lunge::test
