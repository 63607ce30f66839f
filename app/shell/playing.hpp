#pragma once

#include "draw/screen.hpp"
#include "host/reloader.hpp"
#include "inspect/inspector.hpp"
#include "sound/mixer.hpp"

namespace lunge::app {

/// What the program's states share. All of it must outlive them.
struct Devices {
    Window& window;
    Screen& screen;
    Mixer& mixer;
};

/// Plays the sound of an event that a menu is about to get.
void sound_menu(Mixer& mixer, const SDL_Event& event);

/// One game or recording in the window: its flow, with its picture and sound, live reload and the inspector.
class Playing {
public:
    /// `record`, `chosen` and `profile` are as for `Flow`.
    Playing(Devices devices, const Options& program, std::unique_ptr<Game> game,
            const std::optional<std::string>& record, bool chosen, std::shared_ptr<Profile> profile);
    Playing(const Playing&) = delete;
    Playing& operator=(const Playing&) = delete;
    ~Playing() { devices_.mixer.loop({}); }

    void handle(const SDL_Event& event);
    void advance(double seconds);
    void draw();

    /// Keeps the settings, and throws as `Flow::finish` does.
    void finish();

    [[nodiscard]] const Flow& flow() const { return flow_; }

private:
    Devices devices_;
    const Options& program_;
    std::shared_ptr<Profile> profile_;
    std::unique_ptr<Game> game_;
    Flow flow_;
    Reloader reloader_;
    Painter painter_;
    Tuner tuner_;
    std::optional<Inspector> inspector_;
    ActorId inspected_;  ///< When the inspector was last open.
};

}  // namespace lunge::app
