#pragma once

#include "lunge/ai/debug.hpp"
#include "lunge/sim/self.hpp"
#include "lunge/sim/tick.hpp"

namespace lunge {

/// The way that an actor comes at its target, as two yaws from there.
struct Bearings {
    float side = 0;    ///< Of its last steps.
    float way_in = 0;  ///< Of the door or the corner that it comes by, or with none, of where it sets out.
};

struct Spread {
    static constexpr Name name{"spread"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "An AI state: actors with the same target come at it from different sides, and by different doors.";
    static constexpr Phase phase = Phase::brains;
    static constexpr Machine machine = Machine::brain;
    static constexpr int priority = 405;

    float range = 30;
    float detour = 30;

    /// It is `waiting` for its turn to choose a side, and `closing` from there on a target that it does not yet see.
    enum class Step : std::uint32_t { none, waiting, flanking, closing, settled };

    struct Kept {
        Step step = Step::none;
        ActorId foe{};
        Vec3 anchor{};  ///< Where that foe was when it chose.
        Vec3 via{};     ///< A place from which the shortest way to there comes in on its side; then its door.
        Bearings bearings{};
        Timer next_look{};
        Timer patience{};
        Flag has_side{};
        Flag chooses_again{};

        [[nodiscard]] bool is_valid() const {
            return step <= Step::settled && length(anchor) + length(via) + std::abs(bearings.side) < 1e9F;
        }
        bool follow_edit(const LevelEdit& /*edit*/) const { return false; }
    };

    struct Active {
        Timer run{};  ///< Until it may stop for an attack that roots it.
        Flag attacks{};
    };

    static std::vector<Field> fields();

    void spawn(Self& self) const;
    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& spread) const;
    /// It shows as "chase", or as "attack" while it shoots on the way.
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& spread) const;
};

/// One actor's side of its target. It lapses unless it is posted in every tick.
struct TakenSide {
    static constexpr Name name{"lunge.approach"};

    ActorId member;
    ActorId foe;
    Bearings bearings;
    float away = 0;
    Flag has_side;
    Flag wants_to_choose;
    Flag may_choose{};

    [[nodiscard]] bool is_valid() const {
        return std::abs(bearings.side) + std::abs(bearings.way_in) + std::abs(away) < 1e9F;
    }
};

/// Lets those with one target choose their sides one at a time, the nearest first. Each therefore knows what the others
/// chose, and a horde costs no more in a tick than a squad.
struct Approaches {
    static constexpr Name name{"lunge.approaches"};
    static constexpr Phase phase = Phase::motors;
    using Row = TakenSide;  ///< In the order of their foes, and then of their members' slots.

    bool is_used = false;  ///< No setting: whether any kind has `spread`.

    std::optional<Error> prepare(const Rules& rules, Executor* executor);
    [[nodiscard]] std::size_t expected_rows() const { return is_used ? 128 : 0; }
    void run(Tick& tick) const;
};

/// Whether it is on its way to its side.
bool is_spreading(const Self& self);

/// The part of `add_debug_lines` that shows the way by which an actor means to come in.
void add_spread_lines(const World& world, const Actor& actor, std::vector<DebugLine>& lines);

}  // namespace lunge
