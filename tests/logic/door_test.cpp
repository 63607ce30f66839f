#include <gmock/gmock.h>

#include "lunge/replay/save.hpp"
#include "support/play.hpp"

namespace lunge::test {
namespace {

using testing::HasSubstr;

std::string door_scene(const std::string& name, float x, bool open) {
    return box({x - 1, 0, -0.1F}, {x + 1, 3, 0.1F}) + "door = '" + name +
           "'\ntravel = [0, 3, 0]\nspeed = 6\nopen = " + (open ? "true\n" : "false\n");
}

// A wall at z = 0, with doorways at x = 0 and x = 12.
const std::string two_doorways = ground + box({-20, 0, -0.2F}, {-1, 7, 0.2F}) + box({1, 0, -0.2F}, {11, 7, 0.2F}) +
                                 box({13, 0, -0.2F}, {20, 7, 0.2F});
const std::string hunt = hero("runner", {0, 0, 6}) + "health = { max = 100000 }\n" + actor("e", "grunt", {0, 0, -14});

// Where the enemy comes through the wall, if it does.
std::optional<float> crossing(Play& play, double seconds) {
    for (const double end = play.time() + seconds; play.time() < end; play.step()) {
        if (play.at("e").z > 0) return play.at("e").x;
    }
    return std::nullopt;
}

TEST(Door, OneThatClosesChangesTheRoute) {
    const std::string scene = two_doorways + door_scene("near", 0, true) + door_scene("far", 12, true) + hunt;
    Play direct(scene);
    EXPECT_NEAR(crossing(direct, 5).value_or(99), 0, 1);
    Play diverted(scene + "[[trigger]]\ntime = 1\nclose = ['NEAR']\n");
    EXPECT_NEAR(crossing(diverted, 9).value_or(99), 12, 1);
}

TEST(Door, AnEnemyWaitsAtAClosedOneAndComesThroughWhenTheHostOpensIt) {
    Play play(two_doorways + door_scene("near", 0, false) + door_scene("far", 12, false) + hunt);
    EXPECT_FALSE(crossing(play, 8));
    EXPECT_NEAR(play.at("e").z, -0.6, 0.3);
    EXPECT_EQ(play.get("e").moved, Vec3{});
    play.give({{}, SetDoor{play.scene.doors[1].second, true}});
    EXPECT_NEAR(crossing(play, 6).value_or(99), 12, 1);
}

TEST(Door, WaitsRatherThanCloseOnABody) {
    Play play(ground + door_scene("d", 0, true) + scout + "[[trigger]]\nclose = ['d']\n");
    play.run(2);
    EXPECT_EQ(play.world.colliders()[0].opened, 1);
    play.intent.move = {0, 1};
    play.run(1);
    EXPECT_EQ(play.world.colliders()[0].opened, 0);
    EXPECT_TRUE(play.get().alive);
}

TEST(Door, OneThatIsThickerThanABodyWaitsToo) {
    for (const std::string travel : {"[0, 4, 0]", "[5, 0, 0]", "[0, -3.5, 0]"}) {
        Play play(ground + box({-2, 0, -1}, {2, 3, 1}) + "door = 'd'\nopen = true\nspeed = 5\ntravel = " + travel +
                  "\n" + scout + "[[trigger]]\nclose = ['d']\n");
        play.run(3);
        EXPECT_EQ(play.world.colliders()[0].opened, 1) << travel;
        EXPECT_TRUE(play.get().alive) << travel;
    }
}

TEST(Door, IsSavedHalfOpen) {
    const std::string scene =
        two_doorways + door_scene("near", 0, false) + hunt + "[[trigger]]\ntime = 0.5\nopen = ['near']\n";
    Play play(scene);
    play.run(0.75);
    EXPECT_NEAR(play.world.colliders()[0].opened, 0.5, 0.05);
    const TempFolder folder;
    ASSERT_FALSE(save_to_file(play.world, folder.path() / "save"));
    Play loaded(scene);
    value_of(load_from_file(loaded.world, folder.path() / "save"));
    play.run(3);
    loaded.run(3);
    EXPECT_EQ(loaded.world.hash(), play.world.hash());
}

TEST(Door, ACommandForWhatIsNoDoorIsRefused) {
    Play play(ground + scout);
    play.give({{}, SetDoor{7, true}});
    play.step();
    EXPECT_EQ(std::ranges::count(play.world.events(), events::collider_refused, &Event::type), 1);
}

TEST(Trigger, WaitsForAllOfItsConditionsAndHappensOnce) {
    Play play(ground + door_scene("d", 9, false) + scout + actor("foe", "dummy", {5, 0, 5}) +
              "[[trigger]]\nbeaten = ['foe']\nhealth = 0.5\nopen = ['d']\n"
              "[[trigger]]\nbeaten = ['foe']\nmin = [-1, 0, -5]\nmax = [1, 1, -4]\noutcome = 'won'\n");
    const auto hurt = [&](float amount) {
        play.give({play.get("foe").id, Damage{amount, {}}});
        play.run(0.1);
    };
    hurt(49);
    EXPECT_FALSE(play.world.colliders()[0].open);
    hurt(1);
    EXPECT_TRUE(play.world.colliders()[0].open);
    play.give({{}, SetDoor{1, false}});
    hurt(50);
    EXPECT_FALSE(play.world.colliders()[0].open);
    EXPECT_EQ(play.world.outcome(), Outcome::playing);
    play.intent.move = {0, 1};
    play.run(2);
    EXPECT_EQ(play.world.outcome(), Outcome::won);
}

TEST(Trigger, MistakesAreNamed) {
    const auto refusal = [](const std::string& text) {
        const Result<Scene> scene =
            scene_from(ground + door_scene("gate", 0, false) + actor("boss", "boss", {5, 0, 5}) + text);
        return scene ? "accepted" : scene.error().message();
    };
    EXPECT_THAT(refusal("[[trigger]]\nopen = ['gait']\n"), HasSubstr("'gate'"));
    EXPECT_THAT(refusal("[[trigger]]\nbeaten = ['bos']\noutcome = 'won'\n"), HasSubstr("'boss'"));
    EXPECT_THAT(refusal("[[trigger]]\nopen = ['gate']\nclose = ['Gate']\n"), HasSubstr("twice"));
    EXPECT_THAT(refusal("[[trigger]]\nbeaten = []\noutcome = 'won'\n"), HasSubstr("nobody"));
    EXPECT_THAT(refusal("[[trigger]]\ntime = 1\n"), HasSubstr("does nothing"));
    EXPECT_THAT(refusal("[[trigger]]\nhealth = 0.5\noutcome = 'won'\n"), HasSubstr("beaten"));
    EXPECT_THAT(refusal(box({}, {1, 1, 1}) + "door = 'still'\n"), HasSubstr("travel"));
    EXPECT_THAT(refusal(box({}, {1, 1, 1}) + "open = true\n"), HasSubstr("'door'"));
}

TEST(Lives, TheLastDeathLosesEvenAfterACheckpoint) {
    Play play(ground + zone("checkpoint", {-1, 0, -1}, {1, 2, 1}) + scout + "body = { lives = 3 }\n");
    for (const Outcome expected : {Outcome::playing, Outcome::playing, Outcome::lost}) {
        play.step();
        play.give({play.get().id, Kill{}});
        play.run(1);
        EXPECT_EQ(play.world.outcome(), expected);
        EXPECT_EQ(play.get().alive, expected == Outcome::playing);
    }
}

}  // namespace
}  // namespace lunge::test
