// The examples' ability and brain state, which know only the public headers.

#include <gtest/gtest.h>

#include <set>

#include "../../examples/flee.hpp"
#include "../../examples/ground_pound.hpp"
#include "lunge/ai/steering.hpp"
#include "lunge/replay/replay.hpp"
#include "lunge/replay/save.hpp"
#include "support/skirmish.hpp"

namespace lunge::test {
namespace {

Catalog extended() {
    Catalog catalog = standard_catalog();
    catalog.parts.set(GroundPound{});
    catalog.parts.set(Flee{});
    catalog.buttons.push_back(GroundPound::button);
    return catalog;
}

Play my_game() {
    return Play(value_of(load_scene(LUNGE_SOURCE_DIR "/examples/my_game.toml", extended())));
}

TEST(Extension, AnOwnButtonPoundsAndTheHurtEnemyFlees) {
    Play play = my_game();
    play.tap(Button::jump);
    play.run(0.1);
    play.tap(play.world.rules().button(GroundPound::button).value());
    EXPECT_EQ(play.world.state_of(play.get(), Machine::movement), "ground_pound");
    play.run(2);
    EXPECT_EQ(play.happened(GroundPound::pounded).at(0).event.amount, 4);
    EXPECT_EQ(play.brain("coward"), "flee");
    EXPECT_LT(play.at("coward").z, -10);
    play.run(2);
    EXPECT_NE(play.brain("coward"), "flee");
}

TEST(Extension, TheGroundPoundHurtsADummyAndSparesAnAllyAndItself) {
    Play play(ground + scout + "ground_pound = {}\n" + actor("post", "dummy", {2, 0, 0}) +
                  actor("far", "dummy", {3.2F, 0, 0}) + actor("ally", "dummy", {-2, 0, 0}) + "team = 'players'\n",
              extended());
    play.tap(Button::jump);
    play.run(0.1);
    play.tap(play.world.rules().button(GroundPound::button).value());
    play.run(1);
    EXPECT_EQ(play.happened(events::damaged, "post").size(), 1U);
    for (const char* name : {"player", "ally", "far"})
        EXPECT_TRUE(play.happened(events::damaged, name).empty()) << name;
}

TEST(Extension, TheyAreSavedRecordedAndRepeatableWithNoCodeOfTheirOwn) {
    Play play = my_game();
    Script script(play.scene.cues, play.world);
    Bytes recording;
    Recorder recorder = recorder_into(recording, play.world);
    World loaded = my_game().world;
    std::set<std::string_view> states;
    for (int tick = 0; tick < 120; ++tick) {
        const Inputs inputs{script.controls(play.world.tick())};
        recorder.before_step(play.world, inputs);
        ASSERT_FALSE(step_twice(play.world, inputs));
        recorder.after_step(play.world);
        value_of(load_from_bytes(loaded, value_of(save_to_bytes(play.world))));
        ASSERT_EQ(loaded.hash(), play.world.hash());
        states.insert({play.world.state_of(play.get(), Machine::movement), play.brain("coward")});
    }
    EXPECT_TRUE(states.contains("ground_pound") && states.contains("flee"));
    ASSERT_FALSE(recorder.finish());

    Replay replay = value_of(Replay::from_bytes(recording, extended()));
    while (!replay.done()) value_of(replay.step());
    EXPECT_EQ(replay.world().hash(), play.world.hash());
    EXPECT_TRUE(Replay::from_bytes(recording, standard_catalog())
                    .error()
                    .cause.ends_with("it needs the button 'pound', which this program does not have"));
}

TEST(Extension, AKindWithAUsersBrainStateCanStillBePlayed) {
    Play play(ground + "[kinds.coward]\nbase = 'gunner'\nflee = {}\n[player]\nkind = 'coward'\nat = [0, 0, 0]\n",
              extended());
    play.intent.move = {0, 1};
    play.run(1);
    EXPECT_LT(play.at().z, -2);
}

TEST(Extension, ButtonsMustBeFewAndDistinct) {
    const std::vector<OwnButton> twice(2, GroundPound::button);
    EXPECT_EQ(Rules::build({.catalog = {.buttons = twice}}).error().message(),
              "buttons: 'pound' is empty, or is there twice");
    EXPECT_EQ(Rules::build({.catalog = {.buttons = std::vector<OwnButton>(41)}}).error().message(),
              "buttons: there are more than the limit of 40");
    EXPECT_FALSE(value_of(Rules::build({})).button(GroundPound::button));
}

struct OwnHealth {
    static constexpr Name name{"health"};

    struct Kept {
        std::uint32_t hearts = 3;
    };
};

TEST(Extension, APartMayTakeABuiltInsNameAndIsNotMistakenForIt) {
    Kind kind{"hero"};
    kind.parts.set(OwnHealth{});
    const World world(value_of(Rules::build({standard_catalog(), {}, {kind}})), 1, std::array{Spawn{}});
    EXPECT_EQ(world.kept<OwnHealth>(world.actors()[0])->hearts, 3U);
    EXPECT_EQ(world.kept<Health>(world.actors()[0]), nullptr);
    EXPECT_EQ(world.rules().kinds()[0].parts.find<Health>(), nullptr);
}

TEST(Extension, APartWithoutTheOneThatItComesWithIsRefused) {
    Kind kind{"lost"};
    kind.parts.set(Steering{});
    const Result<Rules> rules = Rules::build({.catalog = standard_catalog(), .kinds = {kind}});
    ASSERT_FALSE(rules);
    EXPECT_EQ(rules.error().key, "lost.steering");
}

}  // namespace
}  // namespace lunge::test
