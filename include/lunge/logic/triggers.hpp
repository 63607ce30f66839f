#pragma once

#include "lunge/sim/tick.hpp"

namespace lunge {

/// Something that happens as soon as all of its conditions hold.
struct Trigger {
    double time = 0;                ///< The world's clock has reached this.
    std::optional<Bounds> place{};  ///< A living player touches this.
    /// Each actor with one of these `user` ids is dead or gone, or has no more than the share `health` of its own.
    std::vector<std::uint64_t> beaten{};
    float health = 0;

    std::vector<SetDoor> doors{};
    Outcome outcome = Outcome::playing;  ///< Any other ends the game.
    std::optional<Relocate> teleport{};  ///< For each player who touches `place`.
    /// Once its conditions have not held for so many seconds, its doors go back and it can happen again.
    std::optional<float> reset_after{};

    /// As `beaten`, for places in `Setup::cast`. A scene's triggers use these, whatever user ids its actors get.
    std::vector<std::uint32_t> beaten_cast{};
    StableKey key{};

    // More conditions. One player must meet `place`, `use`, `has` and `take` together.
    bool use = false;                     ///< A player presses `use`.
    std::vector<Keyed<int>> has{};        ///< A player carries at least these.
    std::vector<Keyed<double>> when{};    ///< Each of these variables is at least this.
    std::vector<Keyed<double>> unless{};  ///< Each of these is less than this.

    // These are done once each time that it happens.
    std::vector<Keyed<int>> take{};  ///< From that player, who must have them.
    std::vector<Keyed<int>> give{};  ///< To that player; or if it asks nothing of a player, to each.
    std::vector<Keyed<double>> set{};
    std::vector<Keyed<double>> add{};
    std::vector<Symbol> start{};  ///< Spawners and moving platforms, by name.
    std::vector<Symbol> stop{};
    std::string say{};
    Symbol next{};  ///< Wins the game, and names the scene that it leads on to.

    std::string prompt{};     ///< What `use` does here, such as "Unlock".
    std::string otherwise{};  ///< The message of `trigger_refused`.

    float delay = 0;    ///< Its conditions must have held for so many seconds.
    bool shot = false;  ///< A player's shot must strike within `place`, which the player need not touch.

    bool leaves_doors = false;  ///< Its doors stay as they are when it resets.

    /// Those from `use` to `shot`.
    static std::vector<Field> fields();
};

/// The system that runs them. Add yours to the one in the catalog.
struct Triggers {
    static constexpr Name name{"triggers"};
    static constexpr Phase phase = Phase::spawns;
    static constexpr std::size_t most_triggers = 4096;
    static constexpr std::uint32_t baked_version = 2;
    /// One for each trigger, from the first tick.
    struct Row {
        Flag happened;
        float seconds_unheld = 0;  ///< Or until it has happened, how much of its `delay` has passed.
    };

    std::vector<Trigger> triggers{};
    Button use_button = Button::use;  ///< `prepare` puts a game's own button of that name here.

    std::optional<Error> prepare(const Rules& rules, Executor* executor);
    [[nodiscard]] std::vector<std::byte> baked() const;
    std::optional<Error> adopt(std::span<const std::byte> bytes, std::uint32_t version);
    [[nodiscard]] std::vector<Identity> identities(const Rules& rules) const;
    [[nodiscard]] std::size_t expected_rows() const { return triggers.size(); }
    void run(Tick& tick) const;
};

/// `Triggers::triggers`, or none in a game without that system.
std::span<const Trigger> triggers_in(const Rules& rules);

/// Where a trigger stands, for an inspector.
struct TriggerStatus {
    bool happened = false;
    /// Each condition that does not hold, in words: "gems is 3, and must be at least 5".
    std::vector<std::string> unmet{};
};

/// For a place in `Triggers::triggers`.
TriggerStatus trigger_status(const World& world, std::size_t trigger);

/// What pressing `use` would do.
struct UsePrompt {
    std::size_t trigger = 0;  ///< A place in `Triggers::triggers`.
    std::string_view text{};  ///< The trigger's `prompt`, which may be empty.
    Vec3 position{};          ///< The middle of its place.
    bool ready = false;       ///< Otherwise the player lacks something, and a press gives `trigger_refused`.
    Keyed<int> lacks{};       ///< The first item that the player has too few of, if any, and how many are wanted.
};

/// Of the triggers that a player stands in, the first that is ready, or else the first that is locked.
std::optional<UsePrompt> use_prompt(const World& world, const Actor& player);

/// The text of a `said` or a `trigger_refused` event. It is empty for any other, and lasts as long as the rules.
std::string_view message_of(const Rules& rules, const Event& event);

}  // namespace lunge
