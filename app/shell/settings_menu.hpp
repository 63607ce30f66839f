#pragma once

#include <functional>

#include "input/bindings.hpp"
#include "shell/menu.hpp"

namespace lunge::app {

/// The page of settings, and under it the page of controls.
class SettingsMenu {
public:
    /// `bindings` gives those of the game, as the settings now have them.
    SettingsMenu(Settings& settings, std::function<std::vector<Binding>()> bindings);

    /// Returns false when it is left.
    bool handle(const SDL_Event& event);

    [[nodiscard]] Menu& menu() { return controls_ ? *controls_ : main_; }

private:
    bool handle_main(const SDL_Event& event);
    void handle_controls(const SDL_Event& event);
    void show_values();

    Settings& settings_;
    std::function<std::vector<Binding>()> bindings_;
    Menu main_;
    std::optional<Menu> controls_;
    bool awaits_a_press_ = false;
};

}  // namespace lunge::app
