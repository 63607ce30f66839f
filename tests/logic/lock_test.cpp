#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "lunge/combat/items.hpp"
#include "lunge/core/number_text.hpp"
#include "lunge/logic/triggers.hpp"
#include "lunge/logic/variables.hpp"
#include "lunge/replay/recorder.hpp"
#include "lunge/replay/replay.hpp"
#include "support/draw.hpp"
#include "support/edited.hpp"
#include "support/rates.hpp"

namespace lunge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

SUITE_AT_EACH_RATE(Locks);

const std::string trigger_here = "[[trigger]]\nmin = [-1, 0, -1]\nmax = [1, 2, 1]\n";
const std::string switch_here = trigger_here + "use = true\n";

std::string gate_named(const std::string& name, float z) {
    return box({-20, 0, z - 0.3F}, {20, 3.1F, z}) + "door = '" + name + "'\ntravel = [0, 3.3, 0]\nspeed = 30\n";
}

bool is_door_open(const Play& play, std::size_t door = 0) {
    return play.world.colliders()[door].open;
}

int held_by(const Play& play, const char* item, const char* who = "player") {
    return count_of(play.world, play.get(who), item);
}

std::string refusal_of_logic(const std::string& text) {
    const Result<Scene> scene = scene_from(text);
    return scene ? "it loads" : scene.error().message();
}

std::vector<std::string> messages_in(const World& world) {
    std::vector<std::string> messages;
    for (const Event& event : world.events()) {
        if (const std::string_view text = message_of(world.rules(), event); !text.empty()) messages.emplace_back(text);
    }
    return messages;
}

void press_use(Play& play) {
    play.tap(Button::use);
    play.run(0.1);
}

TEST_P(Locks, OneNeedsItsKeyAndAPressAndSpendsTheKey) {
    Play play(rate + ground + gate_named("gate", -7) + scout + zone("pickup", {4, 0, -0.3F}, {4.7F, 1, 0.3F}) +
              "give = { Gate_Key = 1 }\nsay = 'A key!'\n" + switch_here +
              "take = { gate_key = 1 }\nopen = ['gate']\nprompt = 'Unlock'\nsay = 'Click'\notherwise = 'Locked'\n");
    play.tap(Button::use);
    EXPECT_THAT(messages_in(play.world), ElementsAre("Locked"));
    const std::optional<UsePrompt> locked = use_prompt(play.world, play.get());
    ASSERT_TRUE(locked);
    EXPECT_FALSE(locked->ready);
    EXPECT_EQ(locked->lacks.key.text(), "gate_key");
    EXPECT_THAT(trigger_status(play.world, 0).unmet,
                ElementsAre("the player has 0 of gate_key, and needs 1", "the player must press use"));

    play.give({play.get().id, Relocate{{4.3F, 0, 0}}});
    play.step();
    play.step();
    EXPECT_THAT(messages_in(play.world), ElementsAre("A key!"));
    EXPECT_FALSE(use_prompt(play.world, play.get()));
    press_use(play);
    play.give({play.get().id, Relocate{}});
    play.run(0.5);
    EXPECT_FALSE(is_door_open(play));
    EXPECT_TRUE(use_prompt(play.world, play.get()).value_or(UsePrompt{}).ready);
    EXPECT_EQ(use_prompt(play.world, play.get()).value_or(UsePrompt{}).text, "Unlock");

    play.tap(Button::use);
    EXPECT_THAT(messages_in(play.world), ElementsAre("Click"));
    EXPECT_TRUE(is_door_open(play));
    EXPECT_EQ(held_by(play, "gate_key"), 0);
    EXPECT_TRUE(trigger_status(play.world, 0).happened);
    EXPECT_FALSE(use_prompt(play.world, play.get()));
}

TEST(Lock, OneKeyOpensOneOfTwoInTheSamePlace) {
    Play play(ground + gate_named("a", -7) + gate_named("b", 7) + scout + "items = { key = 1 }\n" + switch_here +
              "take = { key = 1 }\nopen = ['a']\n" + switch_here + "take = { key = 1 }\nopen = ['b']\n");
    press_use(play);
    EXPECT_TRUE(is_door_open(play, 0));
    EXPECT_FALSE(is_door_open(play, 1));
    EXPECT_TRUE(play.happened(events::trigger_refused).empty());
}

TEST(Lock, OnePlayerMustBothCarryAndPress) {
    const std::string two =
        "[[player]]\nkind = 'scout'\nat = [0, 0, 0]\n[[player]]\nkind = 'scout'\nat = [0.8, 0, 0.8]\n";
    Play play(ground + gate_named("gate", -7) + two + "items = { key = 1 }\n" + switch_here +
              "has = { key = 1 }\nopen = ['gate']\n[[trigger]]\ntime = 0.01\ngive = { coin = 2 }\n");
    press_use(play);
    EXPECT_FALSE(is_door_open(play));
    EXPECT_EQ(held_by(play, "coin"), 2);
    EXPECT_EQ(held_by(play, "coin", "player2"), 2);
}

TEST_P(Locks, TwoThatUndoEachOtherAreAToggle) {
    Play play(rate + "variables = { up = 0 }\n" + ground + gate_named("gate", -7) + scout + switch_here +
              "unless = { up = 1 }\nset = { up = 1 }\nopen = ['gate']\nrepeat = true\n" + switch_here +
              "when = { up = 1 }\nset = { up = 0 }\nclose = ['gate']\nrepeat = true\n");
    for (const bool is_up : {true, false, true, false}) {
        press_use(play);
        EXPECT_EQ(variable_value(play.world, "up"), is_up ? 1 : 0);
        EXPECT_EQ(is_door_open(play), is_up);
    }
}

TEST(Lock, APressInAHitStopCountsOnceAndOneWhileStunnedNotAtAll) {
    Play play("variables = { presses = 0 }\n" + ground + scout + switch_here + "add = { presses = 1 }\nreset = 0\n");
    play.give({play.get().id, HitStop{0.3F}});
    play.step();
    play.tap(Button::use);
    play.run(1);
    EXPECT_EQ(variable_value(play.world, "presses"), 1);
    play.give({play.get().id, Stun{0.5F}});
    play.step();
    press_use(play);
    EXPECT_EQ(variable_value(play.world, "presses"), 1);
}

TEST(Lock, AGamesOwnButtonOfThatNameIsTheOneThatWorks) {
    constexpr OwnButton own{Name("use"), "U"};
    Catalog catalog = standard_catalog();
    catalog.buttons.push_back(own);
    Play play(ground + gate_named("gate", -7) + scout + switch_here + "open = ['gate']\n", catalog);
    press_use(play);
    EXPECT_FALSE(is_door_open(play));
    play.tap(play.world.rules().button(own).value_or(Button::jump));
    EXPECT_TRUE(is_door_open(play));
}

TEST_P(Locks, TenthsAddUpAndTwoShopsDoNotSpendTheSameGems) {
    std::string scene = rate + "variables = { gems = 0, bought = 0 }\n" + ground + scout;
    for (int gem = 0; gem < 10; ++gem) {
        const float z = -1.1F - 0.37F * static_cast<float>(gem);
        scene += zone("pickup", {-0.2F, 0, z - 0.1F}, {0.2F, 1, z}) + "add = { gems = 0.1 }\n";
    }
    const std::string shop = "[[trigger]]\nwhen = { gems = 1 }\nadd = { gems = -1, bought = 1 }\n";
    Play play(scene + shop + shop);
    EXPECT_THAT(trigger_status(play.world, 0).unmet, ElementsAre("gems is 0, and must be at least 1"));
    play.intent.move = {0, 1};
    play.run(3);
    EXPECT_EQ(variable_value(play.world, "bought"), 1);
    EXPECT_NEAR(variable_value(play.world, "gems"), 0, 1e-9);
}

TEST(Variable, AHostChangesOneAndIsToldOfOneThatIsNotThere) {
    Play play("variables = { score = 2.5 }\n" + ground + scout);
    play.give({{}, ChangeVariable{"Score", false, 4}});
    play.give({{}, ChangeVariable{"score", false, std::numeric_limits<double>::quiet_NaN()}});
    play.give({{}, ChangeVariable{"scoer", true, 4}});
    play.step();
    EXPECT_EQ(variable_value(play.world, "score"), 6.5);
    EXPECT_EQ(std::ranges::count(play.world.events(), events::effect_refused, &Event::type), 2);
    EXPECT_EQ(std::ranges::count(play.world.events(), events::variable_changed, &Event::type), 1);
}

TEST(Variable, ASaveKnowsEachByName) {
    const std::string rest = ground + scout + "[[trigger]]\nname = 'once'\nadd = { b = 5 }\n";
    EditedGame game("id = 'g'\nvariables = { a = 1, b = 2, gone = 3 }\n" + rest);
    game.play.run(0.1);
    EXPECT_EQ(game.edit("id = 'g'\nvariables = { fresh = 9, B = 0, a = 0 }\n" + rest), "");
    game.play.run(0.1);
    EXPECT_EQ(variable_value(game.play.world, "a"), 1);
    EXPECT_EQ(variable_value(game.play.world, "b"), 7);
    EXPECT_EQ(variable_value(game.play.world, "fresh"), 9);
    EXPECT_EQ(variables_of(game.play.world).size(), 3U);
}

const std::string lift_and_den =
    box({5, 0, 5}, {7, 0.23F, 7}) + "name = 'Lift'\ntravel = [0, 7.3, 0]\nspeed = 1.7\n" +
    "[[spawner]]\nname = 'den'\nkind = 'dummy'\nat = [-9, 0, 9]\nradius = 4\ninterval = 0.9\n";

TEST_P(Locks, APlatformAndASpawnerWaitToBeStartedAndCanBeStopped) {
    Play play(rate + ground + scout + lift_and_den +
              "[[trigger]]\ntime = 1.3\nstart = ['lift', 'den']\n[[trigger]]\ntime = 3.4\nstop = ['lift', 'den']\n");
    play.run(1.2);
    EXPECT_EQ(play.world.colliders()[0].position, Vec3{});
    EXPECT_EQ(play.world.actors().size(), 1U);
    play.run(2.4);
    const Vec3 stopped = play.world.colliders()[0].position;
    EXPECT_NEAR(stopped.y, 2.1 * 1.7, 1.7 * tick + 0.001);
    play.run(3);
    EXPECT_EQ(play.world.colliders()[0].position, stopped);
    EXPECT_EQ(play.world.actors().size(), 3U);

    World loaded = play.scene.start(play.world.rules());
    ASSERT_TRUE(load_from_bytes(loaded, value_of(save_to_bytes(play.world))));
    EXPECT_EQ(loaded.hash(), play.world.hash());
    play.give({{}, SetRunning{"lift"}});
    play.run(1);
    EXPECT_NEAR(play.world.colliders()[0].position.y, stopped.y + 1.7, 1.7 * tick + 0.001);
}

TEST(Lock, MistakesAreNamed) {
    const std::string start = "variables = { gems = 0 }\n" + ground + scout + gate_named("gate", -7) + lift_and_den;
    EXPECT_THAT(refusal_of_logic(start + "[[trigger]]\nwhen = { gmes = 1 }\noutcome = 'won'\n"),
                testing::ContainsRegex("toml:[0-9]+: .*'gmes' .*did you mean 'gems'"));
    EXPECT_THAT(refusal_of_logic(start + zone("pickup", {}, {1, 1, 1}) + "add = { gem = 1 }\n"), HasSubstr("'gems'"));
    EXPECT_THAT(refusal_of_logic(start + "[[trigger]]\nstart = ['lfit']\n"), HasSubstr("'lift'"));
    EXPECT_THAT(refusal_of_logic(start + "[[trigger]]\nstart = ['gate']\n"), HasSubstr("'open'"));
    EXPECT_THAT(refusal_of_logic(start + "[[trigger]]\nnext = 'nowhere.toml'\n"), HasSubstr("no file 'nowhere.toml'"));
    EXPECT_THAT(refusal_of_logic(start + "[[trigger]]\nuse = true\n"), HasSubstr("does nothing"));
    EXPECT_THAT(refusal_of_logic(start + "[[trigger]]\nsay = 'a'\nprompt = 'b'\n"), HasSubstr("use = true"));
    EXPECT_THAT(refusal_of_logic(start + "[[trigger]]\ntake = { key = 1.5 }\n"), HasSubstr("whole"));
    EXPECT_THAT(refusal_of_logic(start + "[game]\ncounters = ['gens']\n"), HasSubstr("'gems'"));

    const std::string lock = switch_here + "has = { brass_key = 1 }\nopen = ['gate']\n";
    const Scene slip =
        value_of(scene_from(start + lock + zone("pickup", {}, {1, 1, 1}) + "give = { brass_kye = 1 }\n"));
    ASSERT_EQ(slip.warnings.size(), 1U);
    EXPECT_THAT(slip.warnings[0].cause, testing::ContainsRegex("nothing gives 'brass_key'.*'brass_kye'"));
    const std::string dropped = actor("e", "dummy", {9, 0, 9}) + "drops = [{ give = { brass_key = 1 } }]\n";
    EXPECT_TRUE(value_of(scene_from(start + lock + dropped)).warnings.empty());
}

// Gems and keys only change hands, whatever fires and in whatever order.
RC_GTEST_PROP(LockProperty, NothingIsSpentTwiceAndAllOfItReplays, ()) {
    const int keys = draw_int(0, 4);
    std::string scene = at_rate(draw_int(20, 240)) + "variables = { gems = 7, spent = 0, turned = 0 }\n" + ground +
                        scout + "items = { key = " + std::to_string(keys) + " }\n" + lift_and_den;
    for (int count = draw_int(1, 8); count > 0; --count) {
        const std::string price = std::to_string(draw_int(1, 3));
        scene += draw_int(0, 1) == 0 ? switch_here : trigger_here;
        scene += draw_int(0, 1) == 0
                     ? "when = { gems = " + price + " }\nadd = { gems = -" + price + ", spent = " + price + " }\n"
                     : "take = { key = " + price + " }\nadd = { turned = " + price + " }\n";
        if (draw_int(0, 1) == 0) scene += "reset = " + number_text(draw_float(0, 0.1F)) + "\n";
        if (draw_int(0, 2) == 0) scene += draw_int(0, 1) == 0 ? "start = ['lift', 'den']\n" : "stop = ['lift']\n";
    }
    Play play(scene);
    std::vector<std::byte> bytes;
    const auto keep = [&bytes](std::span<const std::byte> more) {
        bytes.insert(bytes.end(), more.begin(), more.end());
        return std::optional<Error>{};
    };
    Recorder recorder = value_of(Recorder::to_sink(keep, play.world));
    for (int step = 0; step < 60; ++step) {
        Control control{play.get().id, {.move = {draw_float(-1, 1), draw_float(-1, 1)}}};
        control.intent.held.set(Button::use, draw_int(0, 2) == 0);
        recorder.step(play.world, {.controls = std::span(&control, 1)});
        const double gems = variable_value(play.world, "gems");
        RC_ASSERT(gems >= 0 && gems + variable_value(play.world, "spent") == 7);
        RC_ASSERT(held_by(play, "key") + variable_value(play.world, "turned") == keys);
    }
    RC_ASSERT(!recorder.finish());
    Replay replay = value_of(Replay::from_bytes(bytes, standard_catalog()));
    RC_ASSERT(!replay.seek(0));
    while (!replay.done()) RC_ASSERT(static_cast<bool>(replay.step()));
    RC_ASSERT(replay.compares() && !replay.difference() && replay.world().hash() == play.world.hash());
}

}  // namespace
}  // namespace lunge::test
