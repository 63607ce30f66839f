#include <gmock/gmock.h>

#include "cli/commands.hpp"
#include "host/failure.hpp"
#include "lunge/move/energy.hpp"
#include "lunge/move/jump.hpp"
#include "support/seat.hpp"

namespace lunge::test {
namespace {

using testing::Contains;
using testing::IsSupersetOf;

// Each game is played by keyboard and mouse, and then again by a gamepad that is plugged in late.
class WindowGames : public Seat {
protected:
    void begin(const std::string& game) {
        start(game);
        reach(game + " - start");
        tap({SDL_SCANCODE_RETURN});
        reach(game);
    }

    void restart_with_a_pad(const std::string& game) {
        tap({SDL_SCANCODE_ESCAPE});
        reach(game + " - paused");
        plug_pad();
        tap_pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        tap_pad(SDL_CONTROLLER_BUTTON_A);
        reach(game);
    }

    void walk_by_pad() {
        tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
        pass(0.7);
    }

    // Unplugging the pad pauses.
    void end(const std::string& game) {
        unplug_pad();
        reach(game + " - paused");
        quit();
        const std::vector<Run> runs = runs_in(recording);
        ASSERT_EQ(runs.size(), 2U);
        by_keys = runs[0];
        by_pad = runs[1];
        EXPECT_THAT(by_pad.states, Contains("move"));
    }

    Run by_keys;
    Run by_pad;
};

TEST_F(WindowGames, EchoIsLostByANoiseInTheGuardRoom) {
    begin("Echo");
    key(SDL_SCANCODE_W, true);
    for (int count = 0; count < 4 * 14; ++count) frame(0.25);
    key(SDL_SCANCODE_D, true);
    for (int count = 0; count < 4 * 90 && title() == "Echo"; ++count) {
        tap({SDL_SCANCODE_SPACE});
        frame(0.25);
    }
    ASSERT_EQ(title(), "Echo - lost");
    pass(0.5);
    plug_pad();
    tap_pad(SDL_CONTROLLER_BUTTON_A);
    reach("Echo");
    walk_by_pad();
    tap_pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    end("Echo");
    EXPECT_THAT(by_keys.events, IsSupersetOf({"pulsed", "died"}));
    EXPECT_THAT(by_pad.events, Contains("pulsed"));
}

TEST_F(WindowGames, SkywardFlapsWhileJumpIsHeldSlowsTimeAndIsHeard) {
    begin("Skyward");
    heard.clear();
    key(SDL_SCANCODE_SPACE, true);
    pass(3);
    key(SDL_SCANCODE_SPACE, false);
    EXPECT_GT(std::ranges::count_if(heard, [](float sample) { return sample > 0.02F; }), 2000);
    const World& world = shell->flow()->stage().session().world();
    EXPECT_GT(world.kept<Jump>(world.actors().front())->air_jumps_used, 0);
    mouse(SDL_BUTTON_RIGHT, true);
    pass(1);
    EXPECT_LT(world.time_scale(), 1);
    EXPECT_LT(world.kept<Energy>(world.actors().front())->value, 100);
    mouse(SDL_BUTTON_RIGHT, false);
    EXPECT_LE(std::ranges::max(heard), 1);
    restart_with_a_pad("Skyward");
    walk_by_pad();
    tap_pad(SDL_CONTROLLER_BUTTON_A);
    end("Skyward");
    EXPECT_THAT(by_keys.events, Contains("jumped"));
    EXPECT_THAT(by_pad.events, Contains("jumped"));
}

TEST_F(WindowGames, FoundryShootsAndGrapples) {
    begin("Foundry");
    key(SDL_SCANCODE_W, true);
    pass(0.7);
    click(SDL_BUTTON_LEFT);
    pass(0.3);
    click(SDL_BUTTON_RIGHT);
    pass(0.3);
    restart_with_a_pad("Foundry");
    walk_by_pad();
    tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    pass(0.3);
    end("Foundry");
    EXPECT_THAT(by_keys.events, IsSupersetOf({"fired", "grapple_fired"}));
    EXPECT_THAT(by_pad.events, Contains("grapple_fired"));
}

TEST_F(WindowGames, DojoOffersItsSecondArenaAndThrowsAndTeleportsInIt) {
    start("Dojo");
    reach("Dojo - start");
    tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    reach("Lunge - loading");
    reach("Dojo");
    tap({SDL_SCANCODE_TAB});
    click(SDL_BUTTON_LEFT);
    key(SDL_SCANCODE_DOWN, true);
    pass(0.4);
    key(SDL_SCANCODE_DOWN, false);
    click(SDL_BUTTON_RIGHT);
    pass(2);
    restart_with_a_pad("Dojo");
    walk_by_pad();
    tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    tilt(SDL_CONTROLLER_AXIS_RIGHTX, 1);
    pass(0.7);
    end("Dojo");
    EXPECT_NEAR(by_keys.player.at(0).position().x, -15, 1);
    EXPECT_THAT(by_keys.events, IsSupersetOf({"fired", "teleported"}));
    EXPECT_THAT(by_pad.events, Contains("fired"));
    EXPECT_LT(wrap_degrees(by_pad.player.back().yaw - by_pad.player.front().yaw), -90);
}

TEST_F(WindowGames, LedgeDashesAndTheInspectorKeepsPartOfItsRecording) {
    begin("Ledge");
    key(SDL_SCANCODE_RIGHT, true);
    key(SDL_SCANCODE_SPACE, true);
    pass(0.3);
    tap({SDL_SCANCODE_LSHIFT});
    pass(0.5);
    restart_with_a_pad("Ledge");
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    pass(0.7);
    tap_pad(SDL_CONTROLLER_BUTTON_A);
    tap_pad(SDL_CONTROLLER_BUTTON_B);
    end("Ledge");
    EXPECT_TRUE(std::ranges::any_of(by_keys.player, [](const Actor& player) {
        return !player.motor.grounded && distance(player.motor.velocity, Vec3{21, 0, 0}) < 1e-3F;
    }));
    EXPECT_THAT(by_keys.states, Contains("dash"));
    EXPECT_THAT(by_pad.events, IsSupersetOf({"jumped", "dashed"}));

    watch(recording);
    reach("played.rec");
    pass(3);
    reach("played.rec - ended");
    tap({SDL_SCANCODE_F1});
    reach("played.rec - held");
    tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_F2, SDL_SCANCODE_F1});
    reach("played.rec");
    pass(0.1);
    reach("played.rec - ended");
    quit();
    std::filesystem::remove(recording);
    const std::vector<Run> kept = runs_in(std::filesystem::directory_iterator(".")->path());
    EXPECT_THAT(kept.at(0).states, Contains("dash"));
    EXPECT_EQ(kept.at(0).player.back().position(), by_pad.player.end()[-3].position());
}

class Window : public Seat {
protected:
    Window() {
        program.games = folder.path() / "games";
        const std::string levels = "levels = [{ name = 'A', scene = 'one.toml' }, { name = 'B', scene = 'b.toml' }]\n";
        const std::string yard = ground + scout + zone("goal", {-1, 0, -3}, {1, 2, -2});
        std::filesystem::create_directories("games/one");
        folder.write("games/one/one.toml", "[game]\ntitle = 'One'\n" + levels + yard);
        folder.write("games/one/b.toml", "[game]\ntitle = 'Second'\n" + levels + yard);
    }

    void save(const std::string& name, const std::string& text) {
        const std::filesystem::path path = folder.write(name, text);
        std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) + std::chrono::seconds(++saves_));
    }

    static void close() {
        SDL_Event event{};
        event.type = SDL_QUIT;
        SDL_PushEvent(&event);
    }

private:
    int saves_ = 0;
};

TEST_F(Window, AGameThatIsQuitLeadsBackToTheMenuOfGames) {
    start();
    reach("Lunge");
    tap({SDL_SCANCODE_RETURN});
    reach("One - start");
    tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
    reach("One - paused");
    tap({SDL_SCANCODE_ESCAPE});
    reach("One");
    tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    reach("Lunge");
    quit();
}

TEST_F(Window, WithNoThreadsTheLoadingScreenShowsBeforeAnythingIsRead) {
    start("late.toml");
    EXPECT_TRUE(frame());
    EXPECT_EQ(title(), "Lunge - loading");
    folder.write("late.toml", ground + scout);
    reach("late.toml");
    EXPECT_EQ(shell->flow()->stage().session().world().tick(), 0U) << "the time of loading is not played";
}

TEST_F(Window, WithThreadsFramesGoOnUntilTheGameIsThere) {
    const EnvironmentVariable threads("LUNGE_THREADS", "on");
    start("one");
    while (frame() && shell->flow() == nullptr) EXPECT_EQ(title(), "Lunge - loading");
    EXPECT_EQ(title(), "One - start");
}

TEST_F(Window, AGameThatCannotBeLoadedIsAFailureAndClosingNeedsNoGame) {
    start("missing.toml");
    EXPECT_THROW(reach("missing.toml"), app::Failure);
    start("missing.toml");
    EXPECT_TRUE(frame());
    close();
    EXPECT_FALSE(frame());
}

TEST_F(Window, EachLevelGetsARecordingAndClosingFinishesTheLast) {
    start("one");
    reach("One - start");
    tap({SDL_SCANCODE_RETURN});
    key(SDL_SCANCODE_W, true);
    pass(2);
    reach("One - won");
    tap({SDL_SCANCODE_RETURN});
    reach("Second");
    pass(0.5);
    close();
    EXPECT_FALSE(frame());
    EXPECT_LT(runs_in(recording).at(0).player.back().position().z, -1);
    EXPECT_EQ(runs_in("played-2.rec").at(0).player.size(), 30U);
}

TEST_F(Window, ASavedFileAppliesInPlayAndAMistakeDoesNotEndIt) {
    app::write_starter({"new"});
    const std::string starter = read_file("new/game.toml");
    start("new");
    reach("game.toml");
    save("new/game.toml", starter + "oops\n");
    pass(1);
    EXPECT_EQ(title(), "game.toml");
    save("new/game.toml", starter + zone("goal", {-9, 0, 0}, {9, 2, 12}));
    pass(2);
    EXPECT_EQ(title(), "game.toml - won");
}

TEST_F(Window, MenusTakeThePadsButtonsAndItsStick) {
    start("games/one/b.toml");
    reach("Second - start");
    plug_pad();
    for (const auto button : {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A}) tap_pad(button);
    reach("Second - settings");
    for (const auto button :
         {SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_START})
        tap_pad(button);
    reach("Second - paused");
    tilt(SDL_CONTROLLER_AXIS_LEFTY, -1);
    pass(0.1);
    pad_button(SDL_CONTROLLER_BUTTON_A, true);
    EXPECT_FALSE(frame());
}

}  // namespace
}  // namespace lunge::test
