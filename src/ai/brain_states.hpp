#pragma once

#include "lunge/ai/brain.hpp"
#include "lunge/ai/steering.hpp"

// The states that come with a brain. Each has a source file of its own.

namespace lunge {

template <int rank>
struct BrainState {
    using ComesWith = Brain;
    static constexpr Machine machine = Machine::brain;
    static constexpr int priority = rank;
};

struct Attack : BrainState<400> {
    static constexpr Name name{"attack"};

    struct Active {
        Flag has_faced;
    };

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& attack) const;
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& attack) const;
};

struct Chase : BrainState<300> {
    static constexpr Name name{"chase"};
    using Active = Route;

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Route& route) const;
};

struct Search : BrainState<200> {
    static constexpr Name name{"search"};

    struct Active {
        Vec3 place;
        Route route;

        [[nodiscard]] bool is_valid() const { return route.is_valid(); }
    };

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& search) const;
};

struct Wander : BrainState<100> {
    static constexpr Name name{"wander"};

    struct Active {
        Vec3 goal;
        Timer turn;
        Flag going_home;
        Route route;

        [[nodiscard]] bool is_valid() const { return route.is_valid(); }
    };

    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& wander) const;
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
