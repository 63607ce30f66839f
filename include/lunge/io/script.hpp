#pragma once

#include "lunge/sim/fixed_step.hpp"
#include "lunge/sim/world.hpp"

namespace lunge {

/// A change to one actor's controls. What it leaves out stays as it was.
struct Cue {
    std::uint64_t tick = 0;  ///< How many ticks run before it applies.
    std::size_t actor = 0;   ///< Its place in `Setup::cast`; or in a game with none, its slot.
    std::optional<Vec2> move{};
    std::optional<Vec2> look{};  ///< Yaw and pitch.
    std::optional<Buttons> hold{};
};

/// Turns cues into controls, tick by tick.
class Script {
public:
    /// `world` must not have stepped yet.
    Script(std::vector<Cue> cues, const World& world);

    /// The controls for the tick that follows `ticks_run` others. Ask for ticks in order. Any that are skipped,
    /// as after loading a save, count as run.
    std::span<const Control> controls(std::uint64_t ticks_run);

    /// The same for a world's next tick, and for the ids that its cast now has, which a load may have changed.
    std::span<const Control> controls(const World& world);

private:
    void run_tick();

    std::vector<Cue> cues_;  // their `actor` is a place in the four arrays below
    bool is_2d_;
    std::size_t next_ = 0;
    std::uint64_t ticks_run_ = 0;
    std::vector<std::size_t> members_;
    std::vector<Intent> wishes_;
    std::vector<IntentLatch> latches_;
    std::vector<Control> controls_;
};

}  // namespace lunge
