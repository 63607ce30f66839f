#pragma once

#include <deque>

#include "check/atlas.hpp"
#include "check/attempt.hpp"
#include "check/puzzle.hpp"

namespace lunge::inline check {

/// The states that a search has reached. Those in much the same place share a cell. It keeps one for each stage of
/// the logic, and lets go of it when one comes that has all that it has and more.
class Archive {
public:
    using Id = std::uint32_t;
    static constexpr Id none = UINT32_MAX;

    /// How a state was come to: by so many ticks of an attempt, from the state that another leg led to.
    struct Leg {
        Id before = none;
        Id attempt = none;
        std::uint32_t ticks = 0;
    };

    struct State {
        Snapshot snapshot;  ///< Empty once it has been let go.
        Id cell = none;
        Id stage = none;
        Id leg = none;
        Atlas::Id spot = Atlas::none;
        std::uint64_t tick = 0;
        float strain = 0;
        std::uint32_t tries = 0;
    };

    struct Cell {
        std::vector<Id> states;
        Vec3 position;
        Footing footing = Footing::none;
        bool steady = false;   ///< On fixed ground.
        bool frontier = true;  ///< Something unvisited was in range when it was last tried.
        bool ends = false;     ///< From here an attempt won, came to a fight, or died.
        std::uint32_t tries = 0;
        std::uint32_t visits = 0;
        std::vector<Id> next{};  ///< The cells that attempts went on to from here.
    };

    struct KnownStage {
        Stage stage;
        Id parent = none;  ///< That it first came from.
        Vec3 born_at;
        bool overtaken = false;  ///< Another includes it.
        std::vector<Id> states{};
    };

    /// The size of a cell on the ground.
    static Vec3 resolution(const Rules& rules);

    /// The spot that a world's player is in. Of the air, only some parts have spots.
    static std::optional<std::uint64_t> spot_key_of(const World& world, Footing footing);
    static std::uint64_t cell_key_of(std::uint64_t spot, const Stage& stage) { return spot ^ stage.setting; }

    /// The seconds that timed doors have run, and that breath has been held. Less is better.
    static float strain_of(const World& world);

    [[nodiscard]] Id find_cell(std::uint64_t key) const;
    Id add_cell(std::uint64_t key);
    Id add_leg(const Leg& leg);
    Id add_attempt(const Attempt& attempt);

    [[nodiscard]] const Stage& stage_of(Id state) const { return stages[states[state].stage].stage; }
    [[nodiscard]] Id find_stage(const Stage& stage) const;
    Id add_stage(const Stage& stage, Id parent, Vec3 position);

    [[nodiscard]] Id find_state(Id cell, const Stage& stage) const;
    /// Whether a cell has use for a stage that it lacks. For an errand, any will do that none of its own includes.
    [[nodiscard]] bool has_use_for(Id cell, const Stage& stage, bool on_an_errand) const;
    /// It has yet to be filled in.
    Id add_state(Id cell, Id stage);
    [[nodiscard]] std::size_t states_held() const { return held_; }

    /// What the player does up to the end of a leg, from the world that the search began with.
    [[nodiscard]] std::vector<Intent> intents_to(Id leg, World world) const;

    /// The cells on fixed ground or in water that lead to none that `ends`, nor back to the first.
    [[nodiscard]] std::vector<Id> dead_ends() const;

    std::deque<Cell> cells;
    std::deque<State> states;
    std::deque<KnownStage> stages;

private:
    std::unordered_map<std::uint64_t, Id> cells_by_key_;  ///< Neither of these is iterated.
    std::unordered_map<std::uint64_t, Id> stages_by_key_;
    std::vector<Id> leading_stages_;  ///< Those that are not overtaken.
    std::vector<Leg> legs_;
    std::deque<Attempt> attempts_;
    std::size_t held_ = 0;
};

}  // namespace lunge::inline check
