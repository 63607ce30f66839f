// The program's side of combat: controls, the lock-on camera, and what the HUD and the inspector remember.

#include <gmock/gmock.h>

#include <thread>

#include "inspect/history.hpp"
#include "inspect/tuner.hpp"
#include "lunge/combat/attacks.hpp"
#include "lunge/combat/debug.hpp"
#include "support/keyboard.hpp"

namespace lunge::test {
namespace {

using testing::ElementsAre;

const std::string swordsman =
    ground +
    "[kinds.post]\nhealth = { max = 1000, knockback = 0 }\nanimation.damage_numbers = true\n"
    "[kinds.blade]\nteam = 'players'\njump = {}\nblock = {}\ndodge = {}\nlock_on = {}\n"
    "[kinds.blade.attacks]\n"
    "cut = { button = 'attack', reach = 2, arc = 90, cancel = ['dash'], next = { heavy = 'chop' } }\n"
    "chop = { reach = 2, damage = 25 }\n" +
    hero("blade");

const std::string rifleman =
    ground +
    "[kinds.trooper]\nteam = 'players'\nitems = { pistol = 1, rifle = 0, cannon = 1, bow = 1 }\n"
    "[kinds.trooper.attacks]\n"
    "a = { button = 'fire', weapon = 'pistol', shot = {}, magazine = 5 }\n"
    "b = { button = 'fire', weapon = 'rifle', shot = {} }\n"
    "c = { button = 'fire', weapon = 'cannon', shot = {} }\n"
    "d = { button = 'fire', weapon = 'bow', shot = {} }\n" +
    hero("trooper");

std::vector<std::string> buttons_in(const std::string& toml, const Catalog& catalog = standard_catalog(),
                                    const app::Settings& settings = {}) {
    const Play play(toml, catalog);
    std::vector<std::string> buttons;
    for (const app::Binding& binding : app::bindings_for(play.world.rules(), play.get(), settings)) {
        if (binding.button && binding.name != "careful" && binding.name != "sprint")
            buttons.push_back(binding.action + ": " + binding.keys_text() + ", " + binding.pad_text());
    }
    return buttons;
}

void move_mouse(Flow& flow, int right) {
    SDL_Event event{};
    event.type = SDL_MOUSEMOTION;
    event.motion.xrel = right;
    flow.handle(event);
}

TEST(FightControls, AreOnlyThoseThatTheKindUses) {
    EXPECT_THAT(buttons_in(swordsman),
                ElementsAre("Attack: F / Click, X", "Heavy attack: E, Y", "Block: X / Right click, LB",
                            "Dodge: Shift, B", "Jump: Space, A", "Lock on: Q / Middle click, R3"));
    EXPECT_THAT(buttons_in(rifleman), ElementsAre("Fire: Click, RT", "Reload: R, X", "Next weapon: Q / Wheel, Y"));
    EXPECT_THAT(buttons_in(rifleman + "attacks = { a = { magazine = 0 }, b = false, c = false, d = false }\n"),
                ElementsAre("Fire: Click, RT"));
}

TEST(FightControls, AnOwnButtonKeepsItsNameAndItsKeyBesideABuiltInOne) {
    Catalog catalog = standard_catalog();
    catalog.buttons.push_back({Name{"block"}, "X"});
    EXPECT_THAT(buttons_in(swordsman, catalog),
                testing::IsSupersetOf({"Block (built in): Z / Right click, LB", "Block: X, RB"}));
    EXPECT_THAT(buttons_in(swordsman, catalog, {.keys = {{"block", "K"}}}),
                testing::IsSupersetOf({"Block (built in): Z / Right click, LB", "Block: K, RB"}));
}

TEST(FightControls, AHintNamesWhatIsBoundNow) {
    const Play play(swordsman);
    const auto bindings = app::bindings_for(play.world.rules(), play.get(), {.keys = {{"dodge", "K"}}});
    const std::string text = "{move} and {{Dodge}}, not {dash}, {} or {";
    EXPECT_EQ(app::with_controls(text, app::hints_for(play.world.rules(), bindings, false)),
              "WASD and {K}, not {dash}, {} or {");
    EXPECT_EQ(app::with_controls("{dodge}", app::hints_for(play.world.rules(), bindings, true)), "B");
}

TEST(FightControls, TheWheelAndTheNumberKeysChooseAmongCarriedWeaponsAndItReplays) {
    TempFolder folder;
    const app::Game game = game_of(rifleman);
    const std::filesystem::path file = folder.path() / "run.rec";
    Flow flow(game, file.string());
    const auto in_hand = [&] {
        frames(flow, 0.1);
        return game.names.text_of(flow.stage().session().world().kept<Attacks>(player(flow))->in_hand);
    };
    std::vector<std::string> held;
    for (const int notch : {-1, -1, 1, 1, 1}) {
        SDL_Event event{};
        event.type = SDL_MOUSEWHEEL;
        event.wheel.y = notch;
        flow.handle(event);
        held.push_back(in_hand());
    }
    for (const SDL_Scancode number : {SDL_SCANCODE_3, SDL_SCANCODE_2, SDL_SCANCODE_9, SDL_SCANCODE_1}) {
        tap(flow, number);
        held.push_back(in_hand());
    }
    EXPECT_THAT(held, ElementsAre("cannon", "bow", "cannon", "pistol", "bow", "cannon", "cannon", "cannon", "pistol"));
    flow.finish();
    const app::Game recorded = app::Game::of_recording(file, {});
    app::Session replay(recorded);
    while (!replay.has_ended()) replay.step({});
    EXPECT_EQ(replay.world().hash(), flow.stage().session().world().hash());
}

class LockView : public testing::TestWithParam<std::tuple<const char*, int>> {
protected:
    const int rate = std::get<1>(GetParam());
    const app::Game game = game_of("game.view = '" + std::string(std::get<0>(GetParam())) + "'\n" + swordsman +
                                   actor("left", "post", {-3, 0, -6}) + actor("right", "post", {5, 0, -6}));
};
INSTANTIATE_TEST_SUITE_P(Play, LockView,
                         testing::Combine(testing::Values("first_person", "third_person"), testing::Values(20, 144)));

TEST_P(LockView, FollowsFlicksStaysPutOnReleaseAndIsTheSameInARecording) {
    TempFolder folder;
    const std::filesystem::path file = folder.path() / "run.rec";
    Flow flow(game, file.string());
    std::vector<float> yaws{flow.camera().yaw};
    const auto play = [&](double seconds) { frames(flow, seconds, rate, [&] { yaws.push_back(flow.camera().yaw); }); };
    const auto target = [&] { return flow.stage().session().name_of(flow.stage().lock_target()->id); };
    tap(flow, SDL_SCANCODE_Q);
    play(1);
    ASSERT_NE(flow.stage().lock_target(), nullptr);
    EXPECT_EQ(target(), "left");
    move_mouse(flow, 1500);
    play(1.5);
    EXPECT_EQ(target(), "right");
    const app::Camera locked = flow.camera();
    EXPECT_NEAR(locked.yaw, yaw_of({5, 0, -6}), 15);
    tap(flow, SDL_SCANCODE_Q);
    for (int quarter = 0; quarter < 4; ++quarter) {
        frames(flow, 0.25, rate, [&] {
            yaws.push_back(flow.camera().yaw);
            ASSERT_NEAR(flow.camera().yaw, locked.yaw, 0.05);
            ASSERT_NEAR(flow.camera().pitch, locked.pitch, 0.05);
            ASSERT_NEAR(player(flow).yaw, yaw_of({5, 0, -6}), 0.1);
        });
    }
    EXPECT_EQ(flow.stage().lock_target(), nullptr);
    flow.finish();

    const app::Game recorded = app::Game::of_recording(file, {});
    Flow watching(recorded);
    for (std::size_t frame = 1; frame + 1 < yaws.size(); ++frame) {
        watching.advance(1.0 / rate);
        ASSERT_LT(std::abs(yaws[frame] - yaws[frame - 1]) * static_cast<float>(rate), 365) << frame;
        ASSERT_NEAR(watching.camera().yaw, yaws[frame], 0.05) << frame;
    }
}

TEST(FightHud, CountsACombosHitsOnADummyAndThenForgetsThem) {
    const app::Game game = game_of(swordsman + actor("post", "post", {0, 0, -2}) + actor("plain", "post", {1, 0, -2}) +
                                   "animation.damage_numbers = false\n");
    Flow flow(game);
    for (const SDL_Scancode code : {SDL_SCANCODE_F, SDL_SCANCODE_E}) {
        tap(flow, code);
        frames(flow, 0.45);
    }
    const app::CombatFeed& feed = flow.stage().feed();
    ASSERT_EQ(feed.numbers().size(), 2U);
    EXPECT_EQ(feed.numbers()[1].damage, 25);
    ASSERT_EQ(feed.combos().size(), 1U);
    EXPECT_EQ(feed.combos()[0].hits, 2);
    EXPECT_EQ(feed.combos()[0].damage, 35);
    EXPECT_EQ(feed.struck().size(), 2U);
    frames(flow, 3);
    EXPECT_TRUE(feed.numbers().empty() && feed.combos().empty() && feed.struck().empty());
}

TEST(FightHud, AnItemIsAnnouncedAndIsNoCollectible) {
    const app::Game game = game_of(rifleman + zone("pickup", {-1, 0, -1}, {1, 1, 1}) + "give = { rifle = 1 }\n" +
                                   zone("pickup", {-1, 0, -1}, {1, 2, 1}));
    Flow flow(game);
    frames(flow, 0.2);
    EXPECT_EQ(flow.stage().pickups_in_level(), 1);
    EXPECT_EQ(flow.stage().score().pickups, 1);
    ASSERT_EQ(flow.stage().feed().gains().size(), 1U);
    EXPECT_EQ(game.names.text_of(flow.stage().feed().gains()[0].item), "rifle");
}

TEST(FightHud, AnExplosionShakesTheViewUnlessItIsCalm) {
    const app::Game game =
        game_of(rifleman + "attacks.a = { shot = { fuse = 0.3, splash = 2 } }\n[[input]]\ntime = 0\nhold = ['fire']\n");
    for (const bool calm : {false, true}) {
        app::Stage stage(game);
        stage.set_calm(calm);
        float roll = 0;
        for (int tick = 0; tick < 60; ++tick) {
            stage.step({});
            roll = std::max(roll, std::abs(stage.camera(1, nullptr).roll));
        }
        EXPECT_EQ(roll > 0.1F, !calm) << roll;
    }
}

TEST(FightInspector, ShowsEachWindowAndTheReasonForEveryHitAndMiss) {
    const app::Game game = game_of(swordsman + actor("post", "post", {0, 0, -2}));
    Flow flow(game);
    for (const SDL_Scancode code :
         {SDL_SCANCODE_F, SDL_SCANCODE_F, SDL_SCANCODE_X, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_F, SDL_SCANCODE_F}) {
        tap(flow, code);
        frames(flow, 0.8);
    }
    app::Historian historian;
    historian.follow(flow.stage().session(), player(flow).id, 100);
    const auto ticks_in = [&historian](app::History::Window window) {
        std::vector<std::string> spans;
        const auto& bands = historian.history().bands(window);
        for (std::size_t index = 0; index + 1 < bands.size() && spans.size() < 3; ++index) {
            if (!bands[index].state.empty())
                spans.push_back(bands[index].state + " " + std::to_string(bands[index + 1].from - bands[index].from));
        }
        return spans;
    };
    using Window = app::History::Window;
    EXPECT_THAT(ticks_in(Window::attack), ElementsAre("cut windup 15", "cut active 6", "cut recovery 21"));
    EXPECT_EQ(ticks_in(Window::follow_up).at(0), "combo, cancel 21");
    EXPECT_THAT(ticks_in(Window::defence), ElementsAre("parry 10", "i-frames 18"));
    const auto news = [&historian](const std::string& start) {
        return std::ranges::count_if(historian.history().entries(), [&](const app::History::Entry& entry) {
            return !entry.repeats && entry.text.starts_with(start);
        });
    };
    EXPECT_EQ(news("post hurt: 10 taken"), 2);
    EXPECT_EQ(news("missed: post is"), 2);
}

TEST(FightInspector, DrawsTheHitboxWhereItHitsAndTheArcThatAGuardCovers) {
    Play play(swordsman);
    const auto drawn = [&play](CombatLine::Shows shows) {
        std::vector<CombatLine> lines;
        add_combat_lines(play.world, play.get(), lines);
        float reach = 0;
        float widest = 0;
        for (const CombatLine& line : lines) {
            if (line.shows != shows) continue;
            reach = std::max(reach, length(flat(line.to)));
            if (length(flat(line.to)) > reach - 0.01F) widest = std::max(widest, std::abs(yaw_of(line.to)));
        }
        return Vec2{reach, widest};
    };
    EXPECT_EQ(drawn(CombatLine::Shows::active).x, 0);
    play.tap(Button::attack);
    play.run(0.28);
    EXPECT_NEAR(drawn(CombatLine::Shows::active).x, 3, 0.01);
    EXPECT_EQ(drawn(CombatLine::Shows::windup).x, 0);
    play.run(1);
    play.intent.held.set(Button::block);
    play.run(0.1);
    EXPECT_NEAR(drawn(CombatLine::Shows::parry).y, 70, 0.1);
    play.run(0.1);
    EXPECT_NEAR(drawn(CombatLine::Shows::block).y, 70, 0.1);
}

TEST(FightInspector, AnUnsavedChangeToOneAttackLeavesAnEditOfTheFileToAnother) {
    TempFolder folder;
    const auto text = [](const std::string& cut, const std::string& chop) {
        return ground + scout + "[player.attacks]\ncut = { button = 'attack', windup = " + cut +
               " } # quick\nchop = { button = 'heavy', windup = " + chop + " }\n";
    };
    const std::filesystem::path file = folder.write("scene.toml", text("0.25", "0.5"));
    auto game = std::make_unique<app::Game>(game_in(file));
    const KindId kind = game->scene.actors[0].spawn.kind;
    app::Tuner tuner;
    const auto windups = [&] {
        while (tuner.is_working()) {
            if (auto next = tuner.take()) game = std::move(next);
            std::this_thread::yield();
        }
        const std::vector<Attack> attacks = attacks_of(game->rules.kinds()[kind]);
        return Vec2{attacks.at(0).windup, attacks.at(1).windup};
    };
    const auto set_cut = [&](float windup) {
        Attacks attacks = *game->rules.kinds()[kind].parts.find<Attacks>();
        const Setting before = Attacks::fields()[0].get(&attacks);
        attacks.list[0].value.windup = windup;
        tuner.change({kind, "attacks", "", Attacks::fields()[0].get(&attacks), before}, *game);
        return windups();
    };
    EXPECT_EQ(set_cut(1), (Vec2{1, 0.5F}));
    EXPECT_EQ(set_cut(0.25F), (Vec2{0.25F, 0.5F}));
    EXPECT_EQ(set_cut(2), (Vec2{2, 0.5F}));
    game = std::make_unique<app::Game>(game_in(folder.write("scene.toml", text("0.25", "3"))));
    tuner.lay_over(*game);
    EXPECT_EQ(windups(), (Vec2{2, 3}));
    tuner.save(*game);
    EXPECT_EQ(read_file(file), text("2", "3"));
}

}  // namespace
}  // namespace lunge::test
