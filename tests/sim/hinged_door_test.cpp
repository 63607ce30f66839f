#include <gmock/gmock.h>

#include "lunge/replay/save.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

// It is 2 m wide, across z = -3, and hinged at its left.
std::string hinged(int degrees, const std::string& keys = "") {
    return box({-1, 0, -3.1F}, {1, 3, -2.9F}) + "door = 'd'\npivot = [-1, 0, -3]\nswing = " + std::to_string(degrees) +
           "\n" + keys;
}

const std::string opening = "[[trigger]]\nopen = ['d']\n";

TEST(HingedDoor, SwingsAtItsSpeedAndLetsABodyThrough) {
    for (const int rate : {20, 60, 240}) {
        Play play(at_rate(rate) + ground + hinged(90, "speed = 45\n") + scout +
                  "[[trigger]]\ntime = 1\nopen = ['d']\n");
        play.intent.move = {0, 1};
        play.run(1);
        EXPECT_GT(play.at().z, -2.9);
        play.intent.move = {};
        play.run(1);
        EXPECT_NEAR(play.world.colliders()[0].opened, 0.5, 0.03);
        World loaded = play.scene.start(play.world.rules());
        value_of(load_from_bytes(loaded, value_of(save_to_bytes(play.world))));
        EXPECT_EQ(loaded.colliders()[0].rotation, play.world.colliders()[0].rotation);
        play.run(1.1);
        EXPECT_LT(distance(play.world.colliders()[0].rotation * Vec3{2, 0, 0}, {0, 0, -2}), 0.001F);
        play.intent.move = {0, 1};
        play.run(1);
        EXPECT_LT(play.at().z, -5);
    }
}

TEST(HingedDoor, NudgesABodyAsItOpensButNeverCrushes) {
    for (const int rate : {20, 60, 240}) {
        for (const std::string speed : {"30", "120", "3600"}) {
            const std::string door =
                ground + hinged(-170, "speed = " + speed + "\n") + hero("scout", {0.3F, 0, -2}) + opening;
            Play free(at_rate(rate) + door);
            free.run(7);
            EXPECT_EQ(free.world.colliders()[0].opened, 1) << rate << " " << speed;
            EXPECT_LT(distance(free.at(), {-1, 0, -3}), 3.5);
            Play cornered(at_rate(rate) + door + box({-2, 0, -2.8F}, {-1.2F, 3, 5}) + box({-2, 0, -1.2F}, {5, 3, 5}));
            cornered.run(7);
            EXPECT_LT(cornered.world.colliders()[0].opened, 0.5);
            EXPECT_TRUE(cornered.happened(events::crushed).empty()) << rate << " " << speed;
        }
    }
}

TEST(HingedDoor, WaitsRatherThanCloseOnABody) {
    Play play(ground + hinged(-90, "open = true\n") + hero("scout", {0.3F, 0, -2}) + "[[trigger]]\nclose = ['d']\n");
    play.run(2);
    EXPECT_GT(play.world.colliders()[0].opened, 0.4);
    EXPECT_EQ(flat(play.at()), (Vec3{0.3F, 0, -2}));
    play.intent.move = {1, 0};
    play.run(2);
    EXPECT_EQ(play.world.colliders()[0].opened, 0);
}

TEST(HingedDoor, IsATrapdoorOrADrawbridgeIn2D) {
    const std::string flap =
        "dimensions = 2\n[player]\nkind = 'spelunker'\nat = [1.5, 0]\n[[box]]\nmin = [0, -0.2]\n"
        "max = [3, 0]\ndoor = 'd'\npivot = [0, 0]\nswing = ";
    Play dropped(flap + "-90\n" + opening);
    dropped.run(1.5);
    EXPECT_EQ(dropped.world.colliders()[0].opened, 1);
    EXPECT_LT(dropped.at().y, -4);
    Play raised(flap + "20\n" + opening);
    raised.run(1.5);
    EXPECT_EQ(raised.world.colliders()[0].opened, 1);
    EXPECT_GT(raised.at().y, 0.4);
}

TEST(HingedDoor, MistakesAreNamed) {
    const auto refusal = [](const std::string& text) { return scene_from(text).error().message(); };
    EXPECT_THAT(refusal(hinged(0)), HasSubstr("must move"));
    EXPECT_THAT(refusal(hinged(90, "travel = [0, 1, 0]\n")), HasSubstr("either slides or swings"));
    EXPECT_THAT(refusal(box({}, {1, 1, 1}) + "door = 'd'\nswing = 90\n"), HasSubstr("pivot"));
    EXPECT_THAT(refusal(box({}, {1, 1, 1}) + "swing = 90\n"), HasSubstr("'door'"));
}

TEST(TriggerDelay, ItsConditionsMustHoldThroughout) {
    Play play(ground + scout + "[[trigger]]\nmin = [-1, 0, -1]\nmax = [1, 1, 1]\ndelay = 1\noutcome = 'won'\n");
    for (const float x : {5.0F, 0.0F}) {
        play.run(0.8);
        play.give({play.get().id, Relocate{{x, 0, 0}}});
    }
    play.run(0.9);
    EXPECT_EQ(play.world.outcome(), Outcome::playing);
    play.run(0.2);
    EXPECT_EQ(play.world.outcome(), Outcome::won);
}

}  // namespace
}  // namespace lunge::test
