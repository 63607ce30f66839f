#pragma once

#include <gtest/gtest.h>

#include <set>

#include "host/data_files.hpp"
#include "shell/shell.hpp"
#include "support/environment.hpp"
#include "support/play.hpp"

namespace lunge::test {

/// A player's seat at the whole program, in a window that needs no display. Time passes only as frames are asked for,
/// and there are no threads, so a test goes the same way on any machine.
class Seat : public testing::Test {
protected:
    /// What the player did, from one start of a recording to the next.
    struct Run {
        std::set<std::string> events;
        std::set<std::string> states;
        std::vector<Actor> player;  ///< By tick.
    };

    static constexpr double frame_seconds = 0.1;

    Seat() {
        SDL_SetWindowSize(window.handle(), 320, 180);  // a software renderer pays for each pixel
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        std::filesystem::current_path(folder.path());
    }
    ~Seat() override {
        shell.reset();  // while its recording's path still means the same
        std::filesystem::current_path(folder_before_);
    }

    /// As `lunge play WHAT --record played.rec`, or with no `what`, as `lunge`.
    void start(const std::string& what = {}) {
        if (what.empty()) return open(nullptr);
        const app::Medium medium = headset != nullptr ? app::Medium::headset : app::Medium::screen;
        open(std::make_unique<app::Loading>(app::path_of(what, program), program, recording, medium), recording);
    }
    void watch(const std::filesystem::path& file) {
        open(std::make_unique<app::Loading>(file, program, app::Playback{.with_art = true}));
    }

    /// Returns whether the program goes on.
    bool frame(double seconds = frame_seconds) {
        const bool goes_on = shell->frame(seconds);
        std::vector<float> samples(2 * static_cast<std::size_t>(seconds * app::sample_rate));
        mixer.mix(samples);
        heard.insert(heard.end(), samples.begin(), samples.end());
        return goes_on;
    }
    void pass(double seconds) {
        for (auto left = std::lround(seconds / frame_seconds); left > 0; --left) ASSERT_TRUE(frame());
    }

    [[nodiscard]] std::string title() const { return SDL_GetWindowTitle(window.handle()); }

    /// Runs frames in which no time passes until a page shows, or throws.
    void reach(const std::string& page) {
        constexpr int most_frames = 8;
        for (int count = 0; count < most_frames && frame(0); ++count) {
            if (title() == page) return;
        }
        throw std::runtime_error("the window shows '" + title() + "', and not '" + page + "'");
    }

    /// Chooses Quit, which is one step up from a menu's first item.
    void quit() {
        tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
        EXPECT_FALSE(frame());
    }

    static void key(SDL_Scancode code, bool down) {
        SDL_Event event{};
        event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
        event.key.keysym.scancode = code;
        SDL_PushEvent(&event);
    }
    static void tap(std::initializer_list<SDL_Scancode> codes) {
        for (const SDL_Scancode code : codes) {
            key(code, true);
            key(code, false);
        }
    }
    static void mouse(Uint8 button, bool down) {
        SDL_Event event{};
        event.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        event.button.button = button;
        SDL_PushEvent(&event);
    }
    static void click(Uint8 button) {
        mouse(button, true);
        mouse(button, false);
    }

    // SDL's own virtual gamepad, which it reads once a frame.
    void plug_pad() {
        pad_index_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                               SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
        pad_ = SDL_JoystickOpen(pad_index_);
        for (const auto trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            tilt(trigger, -1);
        frame(0);
    }
    void unplug_pad() const { SDL_JoystickDetachVirtual(pad_index_); }
    void tilt(SDL_GameControllerAxis axis, float share) {
        SDL_JoystickSetVirtualAxis(pad_, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    }
    void pad_button(SDL_GameControllerButton button, bool down) {
        SDL_JoystickSetVirtualButton(pad_, button, down ? 1 : 0);
    }
    void tap_pad(SDL_GameControllerButton button) {
        for (const bool down : {true, false}) {
            pad_button(button, down);
            frame();
        }
    }

    /// The recording must replay.
    [[nodiscard]] std::vector<Run> runs_in(const std::filesystem::path& file) const {
        Replay replay = value_of(Replay::from_file(file, program.catalog));
        std::vector<Run> runs;
        while (!replay.done() && !replay.difference()) {
            const std::span<const Event> events = value_of(replay.step());
            const World& world = replay.world();
            if (runs.empty() || world.tick() == 1) runs.emplace_back();
            const Actor& player = runs.back().player.emplace_back(world.actors().front());
            runs.back().states.emplace(world.state_of(player, Machine::movement));
            for (const Event& event : events) {
                if (event.actor == player.id) runs.back().events.emplace(event.type.text());
            }
        }
        EXPECT_FALSE(replay.difference());
        return runs;
    }

    const EnvironmentVariable no_threads{"LUNGE_THREADS", "off"};
    const std::string recording = "played.rec";
    TempFolder folder;
    app::Options program{.games = LUNGE_SOURCE_DIR "/games"};
    app::Window window{app::Window::Use::picture};
    app::Mixer mixer;
    std::vector<float> heard;
    std::shared_ptr<app::Profile> profile = std::make_shared<app::Profile>();
    app::Headset* headset = nullptr;
    std::optional<app::Shell> shell;

private:
    void open(std::unique_ptr<app::Loading> first, const std::optional<std::string>& record = {}) {
        shell.emplace(window, mixer, program, profile, std::move(first), record, headset);
    }

    std::filesystem::path folder_before_ = std::filesystem::current_path();
    int pad_index_ = -1;
    SDL_Joystick* pad_ = nullptr;
};

}  // namespace lunge::test
