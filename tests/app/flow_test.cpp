#include <gtest/gtest.h>

#include "host/failure.hpp"
#include "support/keyboard.hpp"

namespace lunge::test {
namespace {

TEST(Levels, AreChosenFromTheStartMenuAndFollowAWin) {
    TempFolder folder;
    const std::string levels =
        "[game]\ntitle = 'Two'\nlevels = [{ name = 'A', scene = 'a.toml' }, { name = 'B', scene = 'b.toml' }]\n";
    const auto second = folder.write("b.toml", levels + ground + scout);
    const app::Game game =
        game_in(folder.write("a.toml", levels + ground + scout + zone("goal", {-1, 0, -3}, {1, 2, -2})));

    Flow browsing(game);
    tap(browsing, SDL_SCANCODE_DOWN);
    tap(browsing, SDL_SCANCODE_RETURN);
    EXPECT_EQ(browsing.next_level(), second);
    EXPECT_FALSE(browsing.was_played());

    const app::Game other = game_in(second);
    Flow opened(other);
    tap(opened, SDL_SCANCODE_RETURN);
    EXPECT_EQ(opened.page(), Page::playing) << "the menu begins on the level that was opened";

    Flow winning(game, {}, true);
    key(winning, SDL_SCANCODE_W, true);
    frames(winning, 2);
    ASSERT_EQ(winning.page(), Page::won);
    tap(winning, SDL_SCANCODE_RETURN);
    EXPECT_EQ(winning.page(), Page::closed);
    EXPECT_EQ(winning.next_level(), second);
}

TEST(StartMenu, PressesOnlyWhatTheSceneAsksFor) {
    const auto pulses_with = [](const std::string& attract) {
        const app::Game game =
            game_of("[game]\ntitle = 'Dark'\n" + attract + ground + scout + "pulse = { cooldown = 0 }\n");
        Flow flow(game);
        frames(flow, 4.5);
        const int behind_the_menu = flow.stage().score().pulses;
        tap(flow, SDL_SCANCODE_RETURN);
        frames(flow, 3);
        EXPECT_EQ(flow.stage().score().pulses, 0);
        return behind_the_menu;
    };
    EXPECT_EQ(pulses_with(""), 0);
    EXPECT_EQ(pulses_with("attract = { press = ['pulse'] }\n"), 3);
    EXPECT_EQ(pulses_with("attract = { press = ['jump', 'pulse'], every = 1 }\n"), 5);
    EXPECT_FALSE(scene_from("[game]\nattract = { press = ['puls'] }\n"));
}

TEST(Overlay, IsSwitchedByItsKeyAndOutlastsARestart) {
    const app::Game game = game_of(ground + scout);
    Flow flow(game);
    EXPECT_FALSE(flow.stage().shows_overlay());
    for (const SDL_Scancode code : {SDL_SCANCODE_TAB, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN})
        tap(flow, code);
    EXPECT_TRUE(flow.stage().shows_overlay());
    tap(flow, SDL_SCANCODE_TAB);
    EXPECT_FALSE(flow.stage().shows_overlay());
}

class FrameRate : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Play, FrameRate, testing::Values(20, 59, 144, 240));

TEST_P(FrameRate, NoTapIsLostOrDoubled) {
    const app::Game game = game_of(ground + scout + "pulse = { cooldown = 0 }\n");
    Flow flow(game);
    Random random{5};
    int taps = 0;
    for (int round = 0; round < 60; ++round) {
        // Held over frames with the keyboard repeating, or over in an instant, once or twice.
        if (round % 3 == 0) {
            key(flow, SDL_SCANCODE_SPACE, true);
            frames(flow, 0.2, GetParam(), [&] { key(flow, SDL_SCANCODE_SPACE, true, true); });
            key(flow, SDL_SCANCODE_SPACE, false);
            ++taps;
        }
        for (int i = 0; i < round % 3; ++i, ++taps) tap(flow, SDL_SCANCODE_SPACE);
        frames(flow, random.between(0.03F, 0.1F), GetParam());
    }
    frames(flow, 0.2, GetParam());
    EXPECT_EQ(flow.stage().score().pulses, taps);
}

TEST_P(FrameRate, TheViewMovesEvenlyAndAtTheSameSpeed) {
    const app::Game game = game_of(ground + scout);
    Flow flow(game);
    key(flow, SDL_SCANCODE_W, true);
    frames(flow, 1, GetParam());
    Vec3 last = flow.camera().eye;
    frames(flow, 1, GetParam(), [&] {
        EXPECT_NEAR(distance(flow.camera().eye, last) * static_cast<float>(GetParam()), 3, 0.002F);
        last = flow.camera().eye;
    });
}

TEST(View, TheMouseTurnsItAtOnce) {
    const app::Game game = game_of(ground + scout + "yaw = 10\n");
    Flow flow(game);
    SDL_Event event{};
    event.type = SDL_MOUSEMOTION;
    event.motion.xrel = 300;
    event.motion.yrel = -5000;
    flow.handle(event);
    EXPECT_FLOAT_EQ(flow.camera().yaw, -20);
    EXPECT_EQ(flow.camera().pitch, 89);
}

TEST(View, TheEyeClimbsStairsSmoothlyWhileTheFeetJolt) {
    const app::Game game = game_of(ground + "[[stairs]]\nmin = [-2, 0, -13]\nmax = [2, 6, -1]\nsteps = 24\n" + scout);
    Flow flow(game);
    key(flow, SDL_SCANCODE_W, true);
    frames(flow, 1.5);
    Bounds rises;  // the eye's along x, and the feet's along y
    float last = flow.camera().eye.y;
    frames(flow, 2, 60, [&] {
        rises.include(Vec3{flow.camera().eye.y - last, player(flow).moved.y, 0});
        last = flow.camera().eye.y;
    });
    EXPECT_LT(rises.size().x, rises.size().y / 8);
    key(flow, SDL_SCANCODE_W, false);
    frames(flow, 1);
    EXPECT_NEAR(flow.camera().eye.y - player(flow).position().y, 1.6F, 0.001F);
}

TEST(View, TheEyeDoesNotLagOnALift) {
    const app::Game game = game_of(box({-2, -1, -2}, {2, 0, 2}) + "travel = [0, 9, 0]\nspeed = 6\n" + scout);
    Flow flow(game);
    frames(flow, 3, 144, [&] {
        ASSERT_NEAR(flow.camera().eye.y - pose_between_ticks(player(flow), flow.blend()).position.y, 1.6F, 0.001F);
    });
}

app::Game corridor() {
    return game_of(
        "[game]\ntitle = 'Test'\n[[zone]]\ntype = 'goal'\nmin = [-1, 0, -3]\nmax = [1, 2, -2]\n"
        "[[zone]]\ntype = 'hazard'\nmin = [-1, 0, 2]\nmax = [1, 2, 3]\n" +
        ground + scout);
}

TEST(Pages, AWinLeadsBackToTheStartAndALossRestarts) {
    const app::Game game = corridor();
    Flow flow(game);
    const auto play_holding = [&](SDL_Scancode code) {
        tap(flow, SDL_SCANCODE_RETURN);
        EXPECT_EQ(flow.page(), Page::playing);
        EXPECT_EQ(flow.stage().session().world().tick(), 0U);
        key(flow, code, true);
        frames(flow, 3);
        return flow.page();
    };
    EXPECT_EQ(flow.page(), Page::start);
    frames(flow, 1);
    EXPECT_EQ(play_holding(SDL_SCANCODE_S), Page::lost);
    EXPECT_EQ(play_holding(SDL_SCANCODE_W), Page::won);
    tap(flow, SDL_SCANCODE_RETURN);
    EXPECT_EQ(flow.page(), Page::start);
    tap(flow, SDL_SCANCODE_UP);
    tap(flow, SDL_SCANCODE_RETURN);
    EXPECT_EQ(flow.page(), Page::closed);
}

TEST(Pages, PauseStopsEverythingAndLeavesNoKeyStuck) {
    const app::Game game = game_of(ground + scout);
    Flow flow(game);
    key(flow, SDL_SCANCODE_W, true);
    frames(flow, 1);
    tap(flow, SDL_SCANCODE_ESCAPE);
    const std::uint64_t hash = flow.stage().session().world().hash();
    key(flow, SDL_SCANCODE_W, false);
    frames(flow, 1);
    EXPECT_EQ(flow.stage().session().world().hash(), hash);
    tap(flow, SDL_SCANCODE_ESCAPE);
    frames(flow, 1);
    EXPECT_EQ(flow.page(), Page::playing);
    EXPECT_EQ(player(flow).motor.velocity, Vec3{});
}

TEST(Flow, RecordsWhatIsPlayedThroughARestartAndCanWatchIt) {
    const TempFolder folder;
    const std::string path = (folder.path() / "game.rec").string();
    const app::Game game = game_of("[game]\ntitle = 'Walk'\n" + ground + scout);
    Flow flow(game, path);
    frames(flow, 1);  // behind the start menu
    tap(flow, SDL_SCANCODE_RETURN);
    key(flow, SDL_SCANCODE_W, true);
    frames(flow, 1);
    for (const SDL_Scancode code : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}) tap(flow, code);
    key(flow, SDL_SCANCODE_D, true);
    frames(flow, 0.5);
    flow.finish();

    const app::Game recording = app::Game::of_recording(path, {});
    Flow watched(recording);
    frames(watched, 0.9);
    EXPECT_LT(player(watched).position().z, -2);
    frames(watched, 1);
    EXPECT_EQ(watched.page(), Page::ended);
    EXPECT_EQ(watched.stage().session().world().hash(), flow.stage().session().world().hash());
    EXPECT_EQ(watched.stage().session().name_of(player(watched).id), "player");
}

TEST(Views, InThirdPersonTheBodyFacesItsTravelAndVSwapsToTheEyes) {
    const app::Game game = game_of("game = { view = 'third_person' }\n" + ground + scout);
    Flow flow(game);
    key(flow, SDL_SCANCODE_A, true);
    frames(flow, 1);
    EXPECT_EQ(player(flow).yaw, 90);
    EXPECT_GT(flow.camera().eye.z, 4);
    tap(flow, SDL_SCANCODE_V);
    frames(flow, 1);
    EXPECT_EQ(player(flow).yaw, 0);
    EXPECT_NEAR(flow.camera().eye.z, 0, 1e-3);
}

TEST(Views, InFirstPersonATurntableTurnsTheViewSmoothly) {
    const app::Game game = game_of(box({-4, -1, -4}, {4, 0, 4}) + "spin = 48\n" + scout);
    Flow flow(game);
    frames(flow, 0.5, 240);
    float last = flow.camera().yaw;
    frames(flow, 1, 240, [&] {
        ASSERT_NEAR(flow.camera().yaw - last, 0.2, 0.01);
        last = flow.camera().yaw;
    });
}

TEST(Views, ARespawnTurnsTheLookToTheCheckpoints) {
    const app::Game game = game_of(ground + zone("checkpoint", {-1, 0, -1}, {1, 2, 1}) + "yaw = 120\n" +
                                   zone("hazard", {-9, 0, -3}, {9, 2, -2}) + scout);
    Flow flow(game);
    key(flow, SDL_SCANCODE_W, true);
    frames(flow, 2);
    EXPECT_EQ(flow.page(), Page::playing);
    EXPECT_EQ(flow.stage().score().falls, 1);
    EXPECT_NEAR(flow.camera().yaw, 120, 1e-3);
}

TEST(Controls, AnOwnButtonGetsTheKeyThatItNamesOrAFreeOne) {
    const auto keys_for = [](const std::vector<OwnButton>& buttons) {
        const Rules rules = value_of(Rules::build({.catalog = {.buttons = buttons}, .kinds = {{"mime"}}}));
        const std::vector<app::Binding> bindings = app::bindings_for(rules, {});
        return bindings.end()[-2].keys_text() + " " + bindings.back().keys_text() + " " + bindings.back().action;
    };
    EXPECT_EQ(keys_for({{Name{"wave"}}, {Name{"deep_bow"}, "q"}}), "X Q Deep bow");
    EXPECT_THROW(keys_for({{Name{"wave"}, "Any"}}), app::Failure);
}

}  // namespace
}  // namespace lunge::test
