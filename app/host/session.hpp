#pragma once

#include "lunge/io/scene.hpp"

namespace lunge::app {

/// A scene, with its rules built.
struct Game {
    Scene scene;
    Rules rules;

    /// Reads a game, scene or level as the command line names it, and prints its warnings. Throws `Failure`.
    static Game load(const std::string& what);

    [[nodiscard]] bool has_player() const { return !scene.actors.empty() && scene.actors.front().spawn.player; }
};

/// One run of a game, with its scripted input. The game must outlive it.
class Session {
public:
    explicit Session(const Game& game)
        : game_(&game), world_(game.scene.start(game.rules)), script_(game.scene.cues, world_) {}

    /// Runs a tick. An intent for the player takes the place of its script.
    std::span<const Event> step(const Intent* player_intent = nullptr, Executor* executor = nullptr);

    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] const World& world() const { return world_; }

    /// Null in a scene with none.
    [[nodiscard]] const Actor* player() const { return game_->has_player() ? &world_.actors().front() : nullptr; }

    /// Even of an actor that has been removed.
    [[nodiscard]] std::string name_of(ActorId id) const;

private:
    const Game* game_;
    World world_;
    Script script_;
    std::vector<Control> controls_;
};

/// How many ticks a command runs for `--seconds`.
std::uint64_t ticks_in(double seconds, const Rules& rules);

}  // namespace lunge::app
