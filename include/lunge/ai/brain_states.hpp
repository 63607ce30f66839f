#pragma once

#include "lunge/ai/crossing.hpp"
#include "lunge/ai/steering.hpp"

// The states that come with a brain. Each has a source file of its own.

namespace lunge {

template <int rank>
struct BrainState {
    using ComesWith = Brain;
    static constexpr Machine machine = Machine::brain;
    static constexpr int priority = rank;
};

/// Takes the link that a route has led to, whichever state was following that. Nothing interrupts it.
struct Cross : BrainState<1000> {
    static constexpr Name name{"cross"};

    using Active = Crossing;

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& crossing) const;
    void exit(Self& self, const Active& crossing) const;
    [[nodiscard]] bool holds(const Active& /*crossing*/) const { return true; }
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& crossing) const;
};

/// For an actor that waits at the start of its link: asks an ally that is in the way of the leap to move.
void ask_for_the_lane(Self& self);

/// Drives a body that has `contact` into its target, and keeps it there.
struct Ram : BrainState<450> {
    static constexpr Name name{"ram"};

    [[nodiscard]] bool wants(const Self& self) const;
    bool update(Self& self) const;
    [[nodiscard]] std::string_view label(const Actor& actor) const;
};

/// Blocks or dodges a threat, with whatever parts have a `defence` hook.
struct Defend : BrainState<440> {
    static constexpr Name name{"lunge.defend"};

    struct Active {
        Buttons held{};
        Vec3 from{};                    ///< Of the last threat.
        std::uint32_t pressed_for = 0;  ///< The serial of the threat that it last pressed a button for.
        Timer left{};                   ///< It goes on for this long with no threat.
        std::uint32_t unused = 0;
    };

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& defence) const;
    [[nodiscard]] std::string_view label(const Actor& /*actor*/, const Active& /*defence*/) const { return "defend"; }
};

/// Faces the target, and uses whichever attacks fit.
struct Engage : BrainState<400> {
    static constexpr Name name{"attack"};

    struct Active {
        Flag has_faced;
    };

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& attack) const;
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& attack) const;
};

struct Encircle : BrainState<350> {
    static constexpr Name name{"circle"};

    struct Active {
        float side = 1;   ///< 1 is to its own left.
        Timer committed;  ///< Until it may turn back.
    };

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& circle) const;
};

struct Chase : BrainState<300> {
    static constexpr Name name{"chase"};

    [[nodiscard]] bool wants(const Self& self) const;
    bool update(Self& self) const;
};

struct Search : BrainState<200> {
    static constexpr Name name{"search"};

    /// A brain that searches an area has `Investigate` instead.
    static bool comes_when(const Parts& own, const Parts& team);

    [[nodiscard]] bool wants(const Self& self) const;
    bool update(Self& self) const;
};

struct Wander : BrainState<100> {
    static constexpr Name name{"wander"};

    struct Active {
        Vec3 goal;
        Timer turn;
        Flag going_home;
    };

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& wander) const;
};

struct Patrol : BrainState<100> {
    static constexpr Name name{"patrol"};

    struct Active {
        Vec3 goal;
        Timer pause;
        Flag outward;
    };

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& patrol) const;
};

struct Roam : BrainState<100> {
    static constexpr Name name{"roam"};

    struct Active {
        Timer turn;
    };

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& roam) const;
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& roam) const;
};

/// Neither moves nor turns.
struct Stand : BrainState<0> {
    static constexpr Name name{"idle"};

    [[nodiscard]] bool wants(const Self& /*self*/) const { return true; }
    bool update(Self& /*self*/) const { return true; }
};

}  // namespace lunge
