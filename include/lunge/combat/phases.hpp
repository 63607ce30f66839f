#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Phases {
    static constexpr Name name{"phases"};
    static constexpr std::string_view meaning =
        "Boss phases: the actor's health is divided into equal shares, and losing each share starts a harder phase.";

    int count = 3;
    float haste = 0.15F;

    struct Kept {
        std::uint32_t passed = 0;  ///< 0 in the first phase.

        [[nodiscard]] bool is_valid() const { return passed < most; }
    };
    static constexpr std::uint32_t most = 10;

    static std::vector<Field> fields();

    void spawn(Self& self) const;
    [[nodiscard]] Pace pace(const Self& self) const;
    void tick(Self& self) const;
};

/// From 1. An actor with no `phases` is always in its first.
int phase_of(const Self& self);

}  // namespace lunge
