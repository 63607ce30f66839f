#include <gmock/gmock.h>

#include "hud/belongings.hpp"
#include "hud/use_prompt.hpp"
#include "lunge/logic/variables.hpp"
#include "support/keyboard.hpp"
#include "support/vr_seat.hpp"

namespace lunge::test {
namespace {

using testing::ElementsAre;

const std::string lever_here = "[[trigger]]\nmin = [-1, 0, -1]\nmax = [1, 2, 1]\nuse = true\n";

std::string message_on(const Flow& flow) {
    return std::string(flow.stage().messages().said.shown(flow.stage().session().world()).text);
}

std::string prompt_on(const Flow& flow) {
    const std::optional<app::Prompt> prompt = app::prompt_for(flow.stage(), player(flow), flow.hints());
    return prompt ? prompt->control + "|" + prompt->action + "|" + prompt->needs : "";
}

std::vector<std::string> belongings_in(const Flow& flow) {
    std::vector<std::string> rows;
    for (const app::Belonging& one : app::belongings_of(flow.stage(), player(flow)))
        rows.push_back(app::heading_of(one.name) + " " + one.amount);
    return rows;
}

std::vector<app::Binding> bindings_in(const std::string& scene, const app::Settings& settings = {}) {
    const app::Game game = game_of(scene);
    return app::bindings_for(game.rules, game.scene.start(game.rules).actors().front(), settings);
}

TEST(UseButton, IsBoundOnlyWhereThereIsSomethingToUseAndMovesNoOtherControl) {
    const std::string armed = "block = {}\ndodge = {}\nlock_on = {}\ngun = {}\nmelee = {}\n";
    for (const auto& [who, key] :
         {std::pair{quiet_scout, "E"}, {hero("explorer"), "F"}, {hero("explorer") + armed, ""}}) {
        const std::vector<app::Binding> without = bindings_in(ground + who);
        std::vector<app::Binding> with = bindings_in(ground + who + lever_here + "say = 'Hm'\n");
        ASSERT_EQ(with.size(), without.size() + 1);
        const app::Binding use = with.back();
        EXPECT_EQ(use.button, Button::use);
        EXPECT_THAT(use.keys_text(), *key != 0 ? testing::Matcher<std::string>(key) : testing::Ne(""));
        EXPECT_NE(use.pad, app::no_pad_button);
        for (std::size_t index = 0; index < without.size(); ++index) {
            EXPECT_EQ(with[index].keys_text() + with[index].pad_text(),
                      without[index].keys_text() + without[index].pad_text());
            EXPECT_NE(with[index].key, use.key);
            EXPECT_NE(with[index].pad, use.pad);
        }
    }
}

TEST(UseButton, CanBeReboundAndYieldsToAKeyThatWasChosenBeforeItExisted) {
    const std::string scene = ground + quiet_scout + lever_here + "say = 'Hm'\n";
    app::Settings settings;
    settings.keys["jump"] = "E";
    EXPECT_EQ(bindings_in(scene, settings).back().keys_text(), "Space");
    settings.keys["use"] = "K";
    EXPECT_EQ(bindings_in(scene, settings).back().keys_text(), "K");
}

TEST(UseButton, IsAGamesOwnButtonOfThatName) {
    Catalog catalog = standard_catalog();
    catalog.buttons.push_back({Name("use"), "U"});
    Scene scene =
        value_of(parse_scene("version = 1\n" + ground + quiet_scout + lever_here + "say = 'Done'\n", catalog));
    const Rules rules = value_of(Rules::build(scene.setup));
    const app::Game game{std::move(scene), rules};
    Flow flow(game);
    EXPECT_EQ(prompt_on(flow), "U|Use|");
    for (const SDL_Scancode code : {SDL_SCANCODE_E, SDL_SCANCODE_U}) {
        tap(flow, code);
        frames(flow, 0.2);
        EXPECT_EQ(message_on(flow), code == SDL_SCANCODE_U ? "Done" : "");
    }
}

TEST(UsePrompt, SaysWhatIsNeededUntilItIsThereAndKeepsHiddenVariablesToItself) {
    const app::Game game = game_of("[game]\ncounters = ['gems']\n[variables]\ngems = 3\nsecret = 0\n" + ground +
                                   quiet_scout + "items = { gate_key = 0, coin = 1 }\n" + lever_here +
                                   "prompt = 'Unlock'\nhas = { gate_key = 1 }\ntake = { coin = 2 }\n"
                                   "when = { gems = 5, secret = 1 }\notherwise = 'It is shut'\n");
    Flow flow(game);
    const auto prompt_after = [&flow](const Effect& input) {
        flow.give_input(input);
        frames(flow, 0.1);
        return prompt_on(flow);
    };
    EXPECT_EQ(prompt_on(flow), "E|Unlock|Needs gate key");
    tap(flow, SDL_SCANCODE_E);
    frames(flow, 0.1);
    EXPECT_EQ(flow.stage().messages().refusals.shown(flow.stage().session().world()).text, "It is shut");
    EXPECT_GT(app::prompt_for(flow.stage(), player(flow), {})->refusal, 0.5F);
    EXPECT_EQ(prompt_after({player(flow).id, GiveItem{"gate_key"}}), "E|Unlock|Needs coin (1 / 2)");
    EXPECT_EQ(prompt_after({player(flow).id, GiveItem{"coin"}}), "E|Unlock|Needs gems (3 / 5)");
    EXPECT_EQ(prompt_after({{}, ChangeVariable{"gems", false, 2}}), "E|Unlock|Locked");
    EXPECT_EQ(prompt_after({{}, ChangeVariable{"secret"}}), "E|Unlock|");
    EXPECT_THAT(belongings_in(flow), ElementsAre("Gems 5 / 5", "Coin 2", "Gate key 1"));
    tap(flow, SDL_SCANCODE_E);
    EXPECT_EQ(prompt_after({{}, ChangeVariable{"gems"}}), "");
    EXPECT_THAT(belongings_in(flow), ElementsAre("Gems 6", "Gate key 1"));
}

TEST(Belongings, AreWhatPickupsCountAndWhatTheWeaponsDoNotShow) {
    const app::Game game =
        game_of("[variables]\nflag = 0\ngems = 0\n" + ground + quiet_scout +
                "items = { bombs = 3, shells = 4, shotgun = 0 }\n"
                "attacks.bomb = { button = 'fire', ammo = 'bombs', shot = {} }\n"
                "attacks.blast = { button = 'attack', ammo = 'shells', weapon = 'shotgun', shot = {} }\n" +
                zone("pickup", {-1, 0, -1}, {1, 2, 1}) + "add = { gems = 3 }\n" +
                "[[trigger]]\nwhen = { gems = 2 }\nadd = { flag = 1 }\n"
                "[[trigger]]\nwhen = { gems = 9 }\nsay = 'All'\n[[trigger]]\nwhen = { gems = 5 }\nsay = 'Half'\n");
    Flow flow(game);
    EXPECT_THAT(belongings_in(flow), ElementsAre("Gems 0 / 2", "Shells 4"));
    frames(flow, 0.2);
    EXPECT_THAT(belongings_in(flow), ElementsAre("Gems 3 / 5", "Shells 4"));
    EXPECT_LT(app::belongings_of(flow.stage(), player(flow)).front().age, 0.25F);
    EXPECT_EQ(flow.stage().pickups_in_level(), 0) << "the counter says it already";
}

TEST(Belongings, ThatTheHudHasNoRoomForAreInThePauseMenu) {
    std::string items;
    for (int item = 0; item < 64; ++item) items += "items.thing_" + std::to_string(item) + " = 2\n";
    const app::Game game = game_of(ground + quiet_scout + items);
    Flow flow(game);
    for (const SDL_Scancode code : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN})
        tap(flow, code);
    EXPECT_EQ(flow.menu()->items().size(), 65U);
    EXPECT_THAT(flow.menu()->items(), testing::Contains("Thing 63"));
    tap(flow, SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(flow.page(), Page::paused);
}

TEST(Messages, TakeTurnsAtAnyTickRateAndFollowARewindAndARestart) {
    for (const int rate : {20, 240}) {
        const app::Game game = game_of(at_rate(rate) + ground + quiet_scout + "[[trigger]]\ntime = 1\nsay = 'One'\n" +
                                       "[[trigger]]\ntime = 1.5\nsay = 'Two'\n[[trigger]]\ntime = 2\nsay = 'Two'\n");
        Flow flow(game);
        std::map<std::uint64_t, std::string> seen;
        std::map<std::string, int> ticks;
        flow.on_tick = [&](const app::Stage& stage) {
            ++ticks[seen[stage.session().world().tick()] = message_on(flow)];
        };
        frames(flow, 9);
        EXPECT_NEAR(ticks["One"], 2.2 * rate, 0.1 * rate);
        EXPECT_NEAR(ticks["Two"], ticks["One"], 1);
        const std::map<std::uint64_t, std::string> first_time = seen;
        for (const int second : {4, 2, 8, 0}) {
            flow.go_to(static_cast<std::uint64_t>(second) * static_cast<std::uint64_t>(rate) + 1);
            EXPECT_EQ(message_on(flow),
                      first_time.at(static_cast<std::uint64_t>(second) * static_cast<std::uint64_t>(rate) + 1));
        }
        frames(flow, 8);
        EXPECT_EQ(seen, first_time);
        flow.go_to(2 * static_cast<std::uint64_t>(rate));
        for (const SDL_Scancode code : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}) tap(flow, code);
        frames(flow, 0.5);
        EXPECT_EQ(message_on(flow), "");
    }
}

TEST(Messages, ThatAreLongComeInPagesAndTheLastWordsAreOnTheEndScreen) {
    std::string story;
    for (int line = 10; line < 35; ++line)
        story += (story.empty() ? "" : " ") + std::to_string(line) + " is a line of it.";
    const app::Game game = game_of(ground + quiet_scout + "[[trigger]]\ntime = 0.1\nsay = '" + story + "'\n" +
                                   lever_here + "say = 'Press {jump}'\noutcome = 'won'\n");
    Flow flow(game);
    std::vector<std::string> pages;
    frames(flow, 40, 4, [&] {
        if (const std::string page = message_on(flow); !page.empty() && std::ranges::count(pages, page) == 0)
            pages.push_back(page);
    });
    ASSERT_EQ(pages.size(), 3U);
    EXPECT_EQ(pages[0] + " " + pages[1] + " " + pages[2], story);
    EXPECT_THAT(pages, testing::Each(testing::EndsWith(".")));
    tap(flow, SDL_SCANCODE_E);
    frames(flow, 0.1);
    EXPECT_THAT(flow.menu()->note(), testing::StartsWith("Press Space\n"));
}

TEST(Inspecting, AChangedVariableIsAnInputThatRewindsAndReplays) {
    TempFolder folder;
    const std::string file = (folder.path() / "run.rec").string();
    const app::Game game = game_of("[game]\ncounters = ['gems']\n[variables]\ngems = 0\n" + ground + quiet_scout);
    Flow flow(game, file);
    frames(flow, 0.5);
    flow.hold(true);
    const World& world = flow.stage().session().world();
    const std::uint64_t before = world.tick();
    flow.give_input({{}, ChangeVariable{"gems", true, 7}});
    EXPECT_EQ(variable_value(world, "gems"), 7);
    flow.go_to(before);
    EXPECT_EQ(variable_value(world, "gems"), 0);
    flow.go_to(before + 1);
    flow.finish();

    const app::Game recorded = app::Game::of_recording(file, {});
    Flow watching(recorded);
    frames(watching, 1);
    watching.finish();
    EXPECT_THAT(belongings_in(watching), ElementsAre("Gems 7"));
}

using VrUse = VrSeat;

TEST_F(VrUse, HasAControlOfItsOwnEvenForAnExplorerOnWands) {
    play_scene("[variables]\nused = 0\n" + ground + hero("explorer") + lever_here + "add = { used = 1 }\n");
    for (const Model model : {Model::touch, Model::index, Model::vive}) {
        for (const Hand hand : both_hands) pad(hand).model = model;
        wait(0.1);
        const std::vector<app::ControlHint> hints = shell->flow()->hints();
        EXPECT_NE(hint("{use}"), "(no control)");
        EXPECT_EQ(std::ranges::count(hints, hint("{use}"), &app::ControlHint::control), 1) << hint("{use}");
    }
    play_scene("[variables]\nused = 0\n" + ground + quiet_scout + lever_here + "add = { used = 1 }\n");
    press(Hand::right, &Pad::squeeze);
    EXPECT_EQ(variable_value(world(), "used"), 1) << hint("{use}");
}

}  // namespace
}  // namespace lunge::test
