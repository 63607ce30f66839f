#pragma once

#include "input/controls.hpp"
#include "shell/driver.hpp"

namespace lunge::app {

/// Play on a screen, with the keyboard and the mouse or with a gamepad.
class DeskDriver final : public Driver {
public:
    /// The settings must outlive it.
    explicit DeskDriver(Settings& settings) : settings_(settings), controls_(settings) {}

    void rebind(Stage& stage) override;
    void begin(Stage& stage, Beginning beginning) override;
    void rejoin(Stage& stage) override;
    void release_all() override { controls_.release_all(); }
    void overhear(const SDL_Event& event) override;
    void handle(Stage& stage, const SDL_Event& event, bool is_playing) override;
    [[nodiscard]] bool is_interrupted_by(const SDL_Event& event) const override;
    void advance(Stage& stage, float seconds) override;
    void step(Stage& stage, Session::StepOptions options, std::optional<Buttons> presses) override;
    void move_camera(Stage& stage, float blend, float seconds) override;
    [[nodiscard]] Camera camera(const Stage& stage, float blend) const override;
    [[nodiscard]] std::vector<ControlHint> hints(const Stage& stage) const override;
    SettingsMenu settings_menu(const Stage& stage) override;

    /// Whether the last button that was pressed was a gamepad's. Hints then name those.
    [[nodiscard]] bool uses_pad() const { return uses_pad_; }
    void set_uses_pad(bool uses_pad) { uses_pad_ = uses_pad; }

private:
    [[nodiscard]] std::vector<Binding> bindings(const Stage& stage) const;
    /// Null when the view follows a recorded player's look.
    [[nodiscard]] const Intent* look(const Stage& stage) const;

    Settings& settings_;
    Controls controls_;
    bool uses_pad_ = false;
};

}  // namespace lunge::app
