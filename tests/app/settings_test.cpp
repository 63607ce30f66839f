#include <gmock/gmock.h>

#include "support/keyboard.hpp"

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
    for (const std::string& text : {std::string("{\"volume\": 0."), std::string(R"({"volume": "loud"})"),
                                    std::string("[]"), std::string(50'000, '['), std::string(2'000'000, ' ') + "{}"}) {
        folder.write("settings.json", text);
        Profile profile(folder.path());
        EXPECT_EQ(profile.settings, app::Settings{});
        profile.settings.invert_look = true;
        profile.keep();
        EXPECT_TRUE(read_file(folder.path() / ("settings-damaged-" + std::to_string(++number) + ".json")) == text);
        EXPECT_TRUE(Profile(folder.path()).settings.invert_look);
    }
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
