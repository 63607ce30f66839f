#pragma once

#include <chrono>

#include "host/game.hpp"
#include "lunge/replay/recorder.hpp"
#include "lunge/replay/replay.hpp"

namespace lunge::app {

/// One run of a game, with its scripted input, or of a recording. The game must outlive it. Throws `Failure`.
class Session {
public:
    struct StepOptions {
        const Intent* player_intent = nullptr;  ///< In place of the player's script.
        Executor* executor = nullptr;
        Recorder* recorder = nullptr;
        bool twice = false;  ///< Whether to look for hidden state.
    };

    explicit Session(const Game& game);

    void load(const std::filesystem::path& save);

    /// Goes on in a new version of the game. If only tuning has changed, so does all that was happening. Otherwise the
    /// world begins again, with the player where it was. Returns whether it was the former.
    bool reload(const Game& game);

    std::span<const Event> step(const StepOptions& options);

    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] const World& world() const { return replay_ ? replay_->world() : live_->world; }

    /// Null unless this plays a recording.
    [[nodiscard]] const Replay* replay() const { return replay_ ? &*replay_ : nullptr; }

    /// The first, or null in a game with none.
    [[nodiscard]] const Actor* player() const;

    /// Even of an actor that has been removed.
    [[nodiscard]] std::string name_of(ActorId id) const;

    /// Where a replay has diverged or hidden state has shown, in words, if either has.
    [[nodiscard]] std::optional<std::string> difference() const;

    [[nodiscard]] double step_seconds() const { return stepping_.count(); }

private:
    struct Live {
        explicit Live(const Game& game) : world(game.scene.start(game.rules)), script(game.scene.cues, world) {}

        World world;
        Script script;
        std::vector<Control> controls;
        std::optional<Difference> hidden_state;
    };

    Inputs next_inputs(const Intent* player_intent);
    void print_new_warnings();

    const Game* game_;
    std::optional<Live> live_;
    std::optional<Replay> replay_;
    std::size_t warnings_printed_ = 0;
    std::chrono::duration<double> stepping_{};
};

/// Starts a recording of a session from where it now is.
Recorder start_recording(const std::filesystem::path& path, const Session& session);

}  // namespace lunge::app
