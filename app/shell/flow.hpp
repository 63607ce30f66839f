#pragma once

#include <variant>

#include "host/profile.hpp"
#include "shell/desk_driver.hpp"

namespace lunge::app {

/// One game from its start menu to its end, driven by events and elapsed time. It needs no window.
class Flow {
public:
    enum class Page { start, playing, paused, won, lost, ended, closed };

    /// A game with a title opens on its start menu. Any other scene, and a recording, begins at once.
    /// All that is played, through any restarts, is recorded to the file `record`.
    /// A level that was `chosen` from another's menu begins at once too. With no `driver` it is played from a desk;
    /// one that is given must outlive it.
    explicit Flow(const Game& game, const std::optional<std::string>& record = {}, bool chosen = false,
                  std::shared_ptr<Profile> profile = std::make_shared<Profile>(), Driver* driver = nullptr);
    Flow(const Flow&) = delete;
    Flow& operator=(const Flow&) = delete;
    ~Flow() = default;

    /// Ends the recording. Throws `Failure` if it cannot be written, and `FailedCheck` if a replay diverged.
    void finish();

    /// Goes on in a new version of the game, as `Session::reload` does. The old one must last until this returns.
    void reload(const Game& game);

    void handle(const SDL_Event& event);
    /// `aspect` is the width of the view over its height.
    void advance(double seconds, float aspect = 16.0F / 9);

    /// While it is held, as by the inspector, no time passes and no menu shows. Letting go plays on from where it is.
    void hold(bool held);
    [[nodiscard]] bool is_held() const { return held_; }
    /// To a tick of the session's past, or to the one after its newest, which is then played.
    void go_to(std::uint64_t tick);

    /// Called after each tick that is played.
    std::function<void(const Stage&)> on_tick;

    [[nodiscard]] Page page() const { return page_; }
    [[nodiscard]] const Stage& stage() const { return *stage_; }
    [[nodiscard]] float blend() const { return held_ ? 1 : clock_.blend(); }
    [[nodiscard]] Camera camera() const { return driver_.camera(*stage_, blend()); }
    [[nodiscard]] std::vector<ControlHint> hints() const { return driver_.hints(*stage_); }

    /// The scene to play next, if it closed because another level was chosen.
    [[nodiscard]] const std::optional<std::filesystem::path>& next_level() const { return next_level_; }

    /// Whether any tick has been played, other than behind the start menu.
    [[nodiscard]] bool was_played() const { return was_played_; }

    /// Null during play.
    [[nodiscard]] Menu* menu();

    /// For the window: the game's name, and the page.
    [[nodiscard]] std::string title() const;

private:
    enum class Choice { begin, resume, start_menu, settings, quit };
    struct Item {
        std::string words;
        std::variant<Choice, std::filesystem::path> leads_to;
    };

    void restart(Driver::Beginning beginning);
    void open(Page page);
    [[nodiscard]] std::vector<Item> items_of(Page page) const;
    void choose(Choice choice);
    void take(Item item);
    void handle_in_play(const SDL_Event& event);
    void use_key(SDL_Scancode key);
    void skip(double seconds);
    void quick_save();
    void quick_load();
    [[nodiscard]] std::string note_best_time();
    [[nodiscard]] Executor* executor();
    void step_either();
    void step();
    void step_recording();
    [[nodiscard]] bool has_start_menu() const { return !game_->recording && !game_->scene.appearance.title.empty(); }

    const Game* game_;
    Page page_ = Page::playing;
    std::optional<Stage> stage_;
    std::shared_ptr<Profile> profile_;
    DeskDriver desk_;
    Driver& driver_;
    std::unique_ptr<Executor> threads_;
    std::optional<SettingsMenu> settings_;
    std::optional<Recorder> recorder_;
    std::optional<std::string> divergence_;
    FixedStep clock_;
    double seconds_on_page_ = 0;
    std::optional<Menu> menu_;
    std::vector<Item> items_;  ///< The menu's.
    std::optional<std::filesystem::path> next_level_;
    bool was_played_ = false;
    bool held_ = false;
    bool is_fair_ = true;  ///< Nothing has been rewound, loaded or changed, so its time counts.
};

}  // namespace lunge::app
