#pragma once

#include <variant>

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
    /// A level that was `chosen` from another's menu begins at once too.
    explicit Flow(const Game& game, const std::optional<std::string>& record = {}, bool chosen = false);

    /// Ends the recording. Throws `Failure` if it cannot be written, and `FailedCheck` if a replay diverged.
    void finish();

    /// Goes on in a new version of the game, as `Session::reload` does. The old one must last until this returns.
    void reload(const Game& game);

    void handle(const SDL_Event& event);
    /// `aspect` is the width of the view over its height.
    void advance(double seconds, float aspect = 16.0F / 9);

    [[nodiscard]] Page page() const { return page_; }
    [[nodiscard]] const Stage& stage() const { return *stage_; }
    [[nodiscard]] float blend() const { return clock_.blend(); }
    [[nodiscard]] Camera camera() const { return stage_->camera(blend(), look()); }

    /// The scene to play next, if it closed because another level was chosen.
    [[nodiscard]] const std::optional<std::filesystem::path>& next_level() const { return next_level_; }

    /// Whether any tick has been played, other than behind the start menu.
    [[nodiscard]] bool was_played() const { return was_played_; }

    /// Null during play.
    [[nodiscard]] Menu* menu() { return menu_ ? &*menu_ : nullptr; }

    /// For the window: the game's name, and the page.
    [[nodiscard]] std::string title() const;

private:
    enum class Choice { begin, resume, start_menu, quit };
    struct Item {
        std::string words;
        std::variant<Choice, std::filesystem::path> leads_to;
    };

    void restart();
    void open(Page page);
    [[nodiscard]] std::vector<Item> items_of(Page page) const;
    void choose(Choice choice);
    void take(Item item);
    void handle_in_play(const SDL_Event& event);
    void step();
    void step_recording();
    [[nodiscard]] bool has_start_menu() const { return !game_->recording && !game_->scene.appearance.title.empty(); }
    /// Null when the view follows a recorded player's look.
    [[nodiscard]] const Intent* look() const {
        return game_->recording && stage_->session().player() != nullptr ? nullptr : &controls_->look();
    }

    const Game* game_;
    Page page_ = Page::playing;
    std::optional<Stage> stage_;
    std::optional<Controls> controls_;
    std::optional<Recorder> recorder_;
    std::optional<std::string> divergence_;
    FixedStep clock_;
    double seconds_on_page_ = 0;
    std::optional<Menu> menu_;
    std::vector<Item> items_;  ///< The menu's.
    std::optional<std::filesystem::path> next_level_;
    bool was_played_ = false;
};

}  // namespace lunge::app
