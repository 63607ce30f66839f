#pragma once

#include "lunge/core/timer.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

struct Melee {
    static constexpr Name name{"melee"};
    static constexpr std::string_view meaning =
        "A melee swing with a spherical hitbox, on the `attack` button. It never hits through a wall.";
    static constexpr Machine machine = Machine::action;
    static constexpr int priority = 200;

    float damage = 10;
    float windup = 0.25F;
    float recovery = 0.35F;
    float reach = 1;
    float radius = 1;
    float cooldown = 0;
    float knockback = 0;
    float lunge = 0;

    struct Kept {
        Timer cooldown;
    };
    struct Active {
        float elapsed = 0;
        Flag landed;
    };

    static std::vector<Field> fields();

    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& swing) const;
    void exit(Self& self, const Active& swing) const;
    [[nodiscard]] bool holds(const Active& swing) const;
    [[nodiscard]] float progress(const Active& swing) const;
    [[nodiscard]] Swing swing(const Self& self) const;
};

}  // namespace lunge
