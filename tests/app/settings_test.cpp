#include <gmock/gmock.h>

#include <thread>

#include "host/bakery.hpp"
#include "support/keyboard.hpp"
#include "support/levels.hpp"

namespace lunge::test {
namespace {

using app::Profile;

void tap_all(Flow& flow, std::initializer_list<SDL_Scancode> keys) {
    for (const SDL_Scancode code : keys) tap(flow, code);
}

void tilt(Flow& flow, SDL_GameControllerAxis axis, float share) {
    SDL_Event event{};
    event.type = SDL_CONTROLLERAXISMOTION;
    event.caxis.axis = static_cast<Uint8>(axis);
    event.caxis.value = static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX);
    flow.handle(event);
}

TEST(Settings, AreReadAsPeopleSaveThemAndKeepKeysThatAreNotKnown) {
    TempFolder folder;
    const auto file = folder.write(
        "settings.json",
        "\xEF\xBB\xBF{\r\n\"Volume\": 0.3,\r\n\"field_of_view\": 500, \"quality\": \"LOW\", \"mine\": [1]}\r\n");
    Profile profile(folder.path());
    EXPECT_EQ(profile.settings,
              (app::Settings{.field_of_view = 100, .volume = 0.3F, .quality = app::Settings::Quality::low}));
    profile.settings.keys["jump"] = "\"";
    profile.keep();
    EXPECT_EQ(Profile(folder.path()).settings, profile.settings);
    EXPECT_THAT(read_file(file), testing::HasSubstr("\"mine\""));
}

TEST(Settings, OfVersionOneOpenWhole) {
    TempFolder folder;
    folder.write("settings.json", read_file(LUNGE_SOURCE_DIR "/tests/fixtures/settings_1.json"));
    EXPECT_EQ(Profile(folder.path()).settings, (app::Settings{1.5F,
                                                              true,
                                                              80,
                                                              0.4F,
                                                              0.1F,
                                                              true,
                                                              true,
                                                              app::Settings::Quality::high,
                                                              {{"jump", "J"}},
                                                              {{"jump", "Y"}},
                                                              {{"yard", 12.5}}}));
}

TEST(Settings, ThatAreDamagedAreSetAsideAndNeverOverwritten) {
    TempFolder folder;
    int number = 0;
    for (const std::string& text : {std::string("{\"volume\": 0."), std::string("[]"), std::string(50'000, '['),
                                    std::string(2'000'000, ' ') + "{}"}) {
        folder.write("settings.json", text);
        Profile profile(folder.path());
        EXPECT_EQ(profile.settings, app::Settings{});
        profile.settings.invert_look = true;
        profile.keep();
        EXPECT_TRUE(read_file(folder.path() / ("settings-damaged-" + std::to_string(++number) + ".json")) == text);
        EXPECT_TRUE(Profile(folder.path()).settings.invert_look);
    }
}

TEST(Settings, OneThatIsMistypedLosesNoOtherAndNoTime) {
    const std::string whole = read_file(LUNGE_SOURCE_DIR "/tests/fixtures/settings_1.json");
    app::Settings wanted = app::parse_settings(whole).settings;
    wanted.volume = app::Settings{}.volume;
    for (const std::string slip :
         {R"("volume": "loud")", R"("volume": 0,4)", R"("volume": loud)", R"(volume: 0.4)", R"("volumne": 0.4)"}) {
        TempFolder folder;
        const std::string text = replaced(whole, R"("volume": 0.4)", slip);
        const auto file = folder.write("settings.json", text);
        const app::SettingsText read = app::parse_settings(text);
        EXPECT_EQ(read.warnings.size() + (read.damage.empty() ? 0 : 1), 1U) << slip;
        Profile profile(folder.path());
        EXPECT_EQ(profile.settings, wanted) << slip;
        profile.settings.best_times["lap"] = 3;
        profile.keep();
        EXPECT_EQ(Profile(folder.path()).settings, profile.settings) << slip;
        EXPECT_THAT(read_file(read.damage.empty() ? file : folder.path() / "settings-damaged-1.json"),
                    testing::HasSubstr(slip));
    }
    EXPECT_EQ(app::parse_settings(R"({"best_times": {"a": "quick", "b": 2}})").settings.best_times,
              (std::map<std::string, double>{{"b", 2}}));
    EXPECT_EQ(app::parse_settings("{\"best_times\": {\n\"a\": 1,5,\n\"b\": 2\n}}").settings.best_times,
              (std::map<std::string, double>{{"b", 2}}));
}

TEST(Settings, AreReadFromUtf16) {
    TempFolder folder;
    std::string text = "\xFF\xFE";
    for (const char letter : std::string(R"({"best_times": {"lap": 2}})")) text += {letter, '\0'};
    folder.write("settings.json", text);
    EXPECT_EQ(Profile(folder.path()).settings.best_times.at("lap"), 2);
}

TEST(Settings, ThatNameNoControlGetAWarning) {
    const app::Settings settings{.keys = {{"jump", "Spcae"}, {"dash", "space"}}, .pad = {{"jump", "Y"}, {"dash", "Z"}}};
    const std::vector<Error> warnings = app::unknown_controls(settings);
    EXPECT_THAT(warnings, testing::ElementsAre(testing::Field(&Error::key, "keys.jump"),
                                               testing::Field(&Error::key, "pad.dash")));
}

TEST(Settings, OfTwoOpenGamesAreMerged) {
    TempFolder folder;
    Profile one(folder.path());
    Profile two(folder.path());
    one.settings.best_times = {{"a", 5}, {"shared", 7}};
    one.settings.volume = 0.2F;
    one.keep();
    two.settings.best_times = {{"b", 6}, {"shared", 9}};
    two.settings.invert_look = true;
    two.keep();
    EXPECT_EQ(Profile(folder.path()).settings,
              (app::Settings{.invert_look = true, .volume = 0.2F, .best_times = {{"a", 5}, {"b", 6}, {"shared", 7}}}));
}

TEST(Settings, LoseNoTimeToAGameThatWritesAtTheSameMoment) {
    TempFolder folder;
    const auto race = [&folder](const std::string& game) {
        Profile profile(folder.path());
        for (int lap = 0; lap < 20; ++lap) {
            profile.settings.best_times[game + std::to_string(lap)] = 1;
            profile.keep();
        }
    };
    std::thread other(race, "a");
    race("b");
    other.join();
    EXPECT_EQ(Profile(folder.path()).settings.best_times.size(), 40U);
}

TEST(Settings, AQuickSaveFollowsItsSceneThroughAnEditOrAMoveAndNoOther) {
    TempFolder folder;
    const auto profile = std::make_shared<Profile>(folder.path());
    const auto tick_after = [&](const std::string& file, const std::string& scene, SDL_Scancode code) {
        app::Bakery bakery{{}};
        const app::Game game = app::Game::build(folder.write(file, scene), {}, bakery);
        Flow flow(game, {}, false, profile);
        if (code == SDL_SCANCODE_F5) frames(flow, 0.5);
        tap(flow, code);
        return flow.stage().session().world().tick();
    };
    const std::uint64_t saved = tick_after("mine/game.toml", ground + scout, SDL_SCANCODE_F5);
    ASSERT_GT(saved, 0U);
    EXPECT_EQ(tick_after("mine/game.toml", ground + "color = '#102030'\n" + scout, SDL_SCANCODE_F9), saved);
    EXPECT_EQ(tick_after("moved/game.toml", ground + scout, SDL_SCANCODE_F9), saved);
    EXPECT_EQ(tick_after("other/game.toml", box({-5, -1, -5}, {5, 0, 5}) + scout, SDL_SCANCODE_F9), 0U);
}

TEST(Settings, ChangeInTheirMenuAndLastToTheNextGame) {
    TempFolder folder;
    const app::Game game = game_of(ground + scout);
    Flow flow(game, {}, false, std::make_shared<Profile>(folder.path()));
    tap_all(flow, {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    tap_all(flow, {SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT});  // inverted, wider
    for (int row = 0; row < 6; ++row) tap(flow, SDL_SCANCODE_DOWN);
    tap_all(flow, {SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_I, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});

    Flow next(game, {}, false, std::make_shared<Profile>(folder.path()));
    EXPECT_FLOAT_EQ(next.camera().half_view, tan_degrees(35));
    key(next, SDL_SCANCODE_W, true);
    key(next, SDL_SCANCODE_UP, true);
    frames(next, 0.5);
    EXPECT_EQ(player(next).position().z, 0);
    EXPECT_LT(next.camera().pitch, -10);
    key(next, SDL_SCANCODE_I, true);
    frames(next, 0.5);
    EXPECT_LT(player(next).position().z, -1);
}

TEST(Settings, KeepABestTimeUnlessTheGameWasLoaded) {
    TempFolder folder;
    const app::Game game = game_of("id = 'lap'\n" + ground + scout + zone("goal", {-1, 0, -12}, {1, 2, -10}));
    const auto profile = std::make_shared<Profile>(folder.path());
    Flow flow(game, {}, false, profile);
    key(flow, SDL_SCANCODE_W, true);
    frames(flow, 0.5);
    tap(flow, SDL_SCANCODE_F5);
    const std::uint64_t saved = flow.stage().session().world().hash();
    frames(flow, 0.5);
    tap(flow, SDL_SCANCODE_F9);
    EXPECT_EQ(flow.stage().session().world().hash(), saved);
    for (const std::size_t times : {0U, 1U}) {
        key(flow, SDL_SCANCODE_W, true);
        frames(flow, 4);
        ASSERT_EQ(flow.page(), Page::won);
        EXPECT_EQ(Profile(folder.path()).settings.best_times.count("lap"), times);
        tap(flow, SDL_SCANCODE_RETURN);
    }
}

TEST(Sticks, DoNothingInsideTheDeadZoneAndGoSlowlyJustPastIt) {
    const app::Game game = game_of(ground + scout);
    Flow flow(game);
    const auto speed_at = [&flow](float share) {
        tilt(flow, SDL_CONTROLLER_AXIS_LEFTY, -share);
        frames(flow, 0.5);
        return length(player(flow).motor.velocity);
    };
    EXPECT_EQ(speed_at(0.15F), 0);
    const float slow = speed_at(0.35F);
    EXPECT_NEAR(slow / speed_at(1), 0.2, 0.01);
}

}  // namespace
}  // namespace lunge::test
