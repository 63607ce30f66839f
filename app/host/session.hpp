#pragma once

#include <chrono>
#include <unordered_map>

#include "host/game.hpp"
#include "lunge/replay/recorder.hpp"
#include "lunge/replay/replay.hpp"
#include "lunge/replay/rewind_buffer.hpp"
#include "lunge/replay/save.hpp"

namespace lunge::app {

/// One run of a game, with its scripted input, or of a recording. The game must outlive it. Throws `Failure`.
class Session {
public:
    struct StepOptions {
        const Intent* player_intent = nullptr;  ///< In place of the player's script.
        NameId weapon{};                        ///< For the player to take in hand.
        std::span<const Effect> effects{};      ///< More inputs, such as a headset's poses.
        Executor* executor = nullptr;
        Recorder* recorder = nullptr;
        bool twice = false;  ///< Whether to look for hidden state.
    };

    explicit Session(const Game& game);

    /// It prints the warnings too.
    Loaded load(const std::filesystem::path& save);

    /// From now on it remembers the last minute.
    void keep_past();
    /// Null unless it does.
    [[nodiscard]] const RewindBuffer* past() const { return past_ ? &*past_ : nullptr; }
    /// Goes up whenever ticks that were remembered are replaced by others.
    [[nodiscard]] std::size_t epoch() const { return epoch_; }
    /// To any tick of that past. A game that then steps goes on afresh, and a recording goes on as it was.
    void seek(std::uint64_t tick, Executor* executor = nullptr);
    /// Of a recording: whether no tick is left to show.
    [[nodiscard]] bool has_ended() const;
    /// Of a recording: how far into it the world is, and a way to any other point, which forgets the past.
    [[nodiscard]] double seconds_replayed() const;
    void skip_to(double seconds, Executor* executor = nullptr);
    /// Writes all that it remembers up to now as a recording.
    void record_past(const std::filesystem::path& path) const;

    /// As `World::watch`, for a session that keeps no past.
    void watch(ActorId actor);

    /// Goes on in a new version of the game. Returns false if the world had to begin again, as for a new seed; the
    /// player then stays where it was.
    bool reload(const Game& game);

    /// One more input for the next tick. A recording takes none.
    void post(const Effect& input);

    std::span<const Event> step(const StepOptions& options);

    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] const World& world() const { return shown_ ? *shown_ : (replay_ ? replay_->world() : live_->world); }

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
        explicit Live(const Game& game)
            : world(game.scene.start(game.rules)), first_script(game.scene.cues, world), script(first_script) {}

        World world;
        Script first_script;
        Script script;
        std::vector<Control> controls;
        std::vector<Effect> effects;
        std::vector<Effect> posted;
        std::optional<Difference> hidden_state;
    };

    Inputs next_inputs(const StepOptions& options);
    void step_replay(Executor* executor);
    void follow_replay();
    void forget_past();
    void find_cast();
    void print_new_warnings();

    const Game* game_;
    std::unique_ptr<Game> reloaded_;                          ///< Of a recording in which the game was reloaded.
    std::string note_;                                        ///< That `game_` was made from.
    std::unordered_map<std::uint32_t, std::size_t> members_;  ///< Places in the scene's actors, by generation.
    std::optional<Live> live_;
    std::optional<Replay> replay_;
    std::optional<World> shown_;  ///< Follows a replay whose past is kept, since that cannot go back.
    std::optional<RewindBuffer> past_;
    std::size_t past_actors_ = 0;  ///< How many it was made for.
    std::size_t epoch_ = 0;
    std::size_t warnings_printed_ = 0;
    std::chrono::duration<double> stepping_{};
};

/// Starts a recording of a session from where it now is.
Recorder start_recording(const std::filesystem::path& path, const Session& session);

}  // namespace lunge::app
