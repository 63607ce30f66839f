#pragma once

#include "play/controls.hpp"
#include "play/menu.hpp"
#include "play/stage.hpp"

namespace lunge::app {

/// One game from its start menu to its end, driven by events and elapsed time. It needs no window.
class Flow {
public:
    enum class Page { start, playing, paused, won, lost, ended, closed };

    /// A game with a title opens on its start menu. Any other scene, and a recording, begins at once.
    /// All that is played, through any restarts, is recorded to the file `record`.
    explicit Flow(const Game& game, const std::optional<std::string>& record = {});

    /// Ends the recording. Throws `Failure` if it cannot be written, and `FailedCheck` if a replay diverged.
    void finish();

    void handle(const SDL_Event& event);
    void advance(double seconds);

    [[nodiscard]] Page page() const { return page_; }
    [[nodiscard]] const Stage& stage() const { return *stage_; }
    [[nodiscard]] float blend() const { return clock_.blend(); }
    [[nodiscard]] Camera camera() const { return stage_->camera(blend(), look()); }

    /// Null during play.
    [[nodiscard]] Menu* menu() { return menu_ ? &*menu_ : nullptr; }

    /// For the window: the game's name, and the page.
    [[nodiscard]] std::string title() const;

private:
    enum class Choice { begin, resume, start_menu, quit };

    void restart();
    void open(Page page);
    void choose(Choice choice);
    void step();
    void step_recording();
    [[nodiscard]] bool has_start_menu() const { return !game_.recording && !game_.scene.appearance.title.empty(); }
    /// Null when the view follows a recorded player's look.
    [[nodiscard]] const Intent* look() const {
        return game_.recording && stage_->session().player() != nullptr ? nullptr : &controls_->look();
    }

    const Game& game_;
    Page page_ = Page::playing;
    std::optional<Stage> stage_;
    std::optional<Controls> controls_;
    std::optional<Recorder> recorder_;
    std::optional<std::string> divergence_;
    FixedStep clock_;
    double seconds_on_page_ = 0;
    std::optional<Menu> menu_;
    std::vector<Choice> choices_;  ///< One for each of the menu's items.
};

}  // namespace lunge::app
