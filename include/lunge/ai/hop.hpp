#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Hop {
    static constexpr Name name{"hop"};
    static constexpr std::string_view meaning =
        "An AI state: the actor jumps back from a target that is too near, if there is ground to land on. The actor "
        "also needs `jump`.";
    static constexpr Machine machine = Machine::brain;
    static constexpr int priority = 470;

    float range = 3;
    float cooldown = 1.5F;

    struct Kept {
        Timer cooldown;
    };

    struct Active {
        Vec3 landing;
        Timer take_off;  ///< Until it is in the air.

        [[nodiscard]] bool is_valid() const { return length(landing) < 1e12F; }
    };

    static std::vector<Field> fields();
    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& hop) const;
    void exit(Self& self, const Active& hop) const;
    [[nodiscard]] std::string_view label(const Actor& actor, const Active& hop) const;
};

}  // namespace lunge
