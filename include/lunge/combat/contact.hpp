#pragma once

#include "lunge/core/timer.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

struct ContactDamage {
    static constexpr Name name{"contact"};
    static constexpr std::string_view meaning =
        "Contact damage: hurts enemies that touch the actor's body, unless the actor is stunned.";
    static constexpr Phase phase = Phase::hits;

    /// Bodies this near, in metres, touch.
    static constexpr float touching = 0.05F;

    float damage = 10;
    float interval = 0.5F;
    float knockback = 0;

    struct Kept {
        Timer wait;
    };

    static std::vector<Field> fields();

    void tick(Self& self) const;
};

}  // namespace lunge
