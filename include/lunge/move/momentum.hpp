#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct Momentum {
    static constexpr Name name{"momentum"};
    static constexpr std::string_view meaning =
        "Restores the speed that the actor lost by hitting a wall, if it clears the wall within `keep_time`.";
    static constexpr Phase phase = Phase::motors;

    float keep_time = 0.08F;

    struct Kept {
        Vec3 velocity;  ///< Level: as the last tick ended, or as it was before the wall.
        Timer left;

        [[nodiscard]] bool is_valid() const { return length(velocity) < 1e12F; }
    };

    static std::vector<Field> fields();
    void spawn(Self& self) const;
    void tick(Self& self) const;
};

}  // namespace lunge
