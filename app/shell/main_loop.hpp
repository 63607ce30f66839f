#pragma once

#include "draw/screen.hpp"
#include "host/interrupt.hpp"
#include "host/reloader.hpp"
#include "input/gamepads.hpp"
#include "inspect/inspector.hpp"
#include "sound/speaker.hpp"

namespace lunge::app {

/// The window with its sound and gamepads, and the loop that every page of the program shares.
class MainLoop {
public:
    explicit MainLoop(const Options& program) : program_(program) {
        print_first_warnings(unknown_controls(profile_->settings));
    }

    /// Returns when the game is quit. Each level that is played after the first gets a numbered recording of its own.
    void play(std::unique_ptr<Game> game, const std::optional<std::string>& record = {});

    /// There is no game if the window is closed first.
    std::unique_ptr<Game> wait_for(Loading& loading);

    /// There is no answer when the window is closed.
    std::optional<std::size_t> ask(Menu& menu);

private:
    void run(Flow& flow, std::unique_ptr<Game>& game);
    void handle(const SDL_Event& event, Flow& flow, Tuner& tuner, std::optional<Inspector>& inspector);
    void draw(Flow& flow, Painter& painter, Inspector* inspector, const Reloader::Status& status);
    void click(const SDL_Event& event);
    bool poll(const std::function<void(const SDL_Event&)>& handle);
    void present(Menu* menu, const Reloader::Status& status = {}, bool with_panels = false);

    InterruptHold hold_;  ///< Ctrl-C closes the window, so that a recording is finished.
    const Options& program_;
    std::shared_ptr<Profile> profile_ = std::make_shared<Profile>(settings_folder());
    Window window_{Window::Use::play};
    Screen screen_{Screen::Use::window};
    Gamepads gamepads_;
    Mixer mixer_;
    Speaker speaker_{mixer_};
    ActorId inspected_;  ///< When the inspector was last open.
    bool closed_ = false;
};

/// A game whose loading has ended, with its warnings printed.
std::unique_ptr<Game> announced(Loading& loading);

/// In seconds: a shorter wait gets no screen of its own.
inline constexpr double worth_showing = 0.3;

}  // namespace lunge::app
