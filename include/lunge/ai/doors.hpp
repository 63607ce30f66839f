#pragma once

#include "lunge/ai/steering.hpp"
#include "lunge/collide/box_tree.hpp"
#include "lunge/sim/tick.hpp"

namespace lunge {

/// Its paths lead through the doors that it may open, and `go_to` opens them. So it works in any state of the brain.
struct OpenDoors {
    static constexpr Name name{"open_doors"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "Lets an actor with a `brain` open the doors that are on its path. With no `names`, it opens every door that "
        "is not locked.";

    enum class Close { automatic, always, never };

    std::vector<Symbol> names{};
    bool locked = false;
    Close close = Close::automatic;
    float cost = 3;

    static std::vector<Field> fields();
};

/// Knows which kind may open which door, moves doors for them, and closes those again.
struct Doorkeeper {
    static constexpr Name name{"lunge.doorkeeper"};
    /// Before the triggers, which have the last word on a door.
    static constexpr Phase phase = Phase::motors;

    /// For an actor to post in each tick that it needs a door.
    struct Request {
        static constexpr Name name{"lunge.door_request"};
        ColliderId leaf = fixed_collider;
        Flag opens{};  ///< Otherwise it only keeps an open door from being closed.
    };

    /// A door that an actor has opened, and that is to be closed again.
    struct Row {
        ColliderId leaf = fixed_collider;
        Timer left{};

        bool follow_edit(const LevelEdit& edit) { return edit.renumber(leaf); }
    };

    struct Door {
        std::vector<ColliderId> leaves{};
        bool locked = false;        ///< Triggers move it, and none of them simply opens it for a player who is there.
        bool shuts_itself = false;  ///< A trigger that opens it has a `reset`.
    };
    struct Leaf {
        ColliderId id = fixed_collider;
        std::uint32_t door = 0;
        TriangleMesh shape{};  ///< About its origin.
        Bounds range{};        ///< Of all its motion.
    };
    /// By door: whether a kind may open it.
    using Permit = std::vector<bool>;

    // All are empty unless some kind has `open_doors`.
    std::vector<Door> doors;
    std::vector<Leaf> leaves;  ///< In the order of `Obstacles::doors`.
    BoxTree ranges;            ///< Of the leaves.
    std::vector<Permit> permits;
    std::vector<std::uint32_t> by_kind;  ///< 1 more than a place in `permits`, or 0.

    std::optional<Error> prepare(const Rules& rules, Executor* executor);
    [[nodiscard]] std::size_t expected_rows() const { return doors.size(); }
    void run(Tick& tick) const;
    void hear(Tick& tick, const Event& event) const;

    /// Null for a kind that opens none. Kinds that open the same doors share one.
    [[nodiscard]] const Permit* permit_of(KindId kind) const {
        return kind < by_kind.size() && by_kind[kind] != 0 ? &permits[by_kind[kind] - 1] : nullptr;
    }
};

/// For an actor that follows a route: opens a door that is just ahead, if it may. Returns the share of its full speed
/// at which it can go on; or nothing while it must wait, and then its intent has been written.
std::optional<float> pace_through_doors(Self& self, const Route& route);

/// A box round all that a door or a platform passes through, from one round its own triangles.
Bounds range_of_motion(const Platform& platform, const Bounds& own);

}  // namespace lunge
