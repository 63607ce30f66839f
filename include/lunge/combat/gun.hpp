#pragma once

#include "lunge/core/timer.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

struct Gun {
    static constexpr Name name{"gun"};
    static constexpr std::string_view meaning =
        "Fires projectiles from the eye along the look direction, while `fire` is held.";
    static constexpr Machine machine = Machine::action;
    static constexpr int priority = 100;

    /// How long the state lasts after a shot, in seconds.
    static constexpr float recoil_time = 0.2F;

    float rate = 0.5F;
    float speed = 20;
    float lifetime = 2;
    float damage = 5;
    float gravity = 0;
    float charge = 0;
    int pellets = 1;
    float spread = 0;
    float knockback = 0;
    float noise = 0;
    std::string look{};
    std::string sound{};

    struct Kept {
        /// Seconds to the next shot. What a tick overshoots is carried over, so `rate` holds at any tick rate.
        float wait = 0;
    };
    struct Active {
        float aimed = 0;  ///< Seconds of `charge` so far.
        Timer recoil;
    };

    static std::vector<Field> fields();

    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& aim) const;
    [[nodiscard]] float progress(const Active& aim) const;
};

}  // namespace lunge
