#pragma once

#include "lunge/core/timer.hpp"
#include "lunge/sim/self.hpp"

namespace lunge {

struct Laser {
    static constexpr Name name{"laser"};
    static constexpr std::string_view meaning =
        "A beam from the eye, on the `fire` button. It warns and then burns, once for each of the `phases` that the "
        "actor has reached. The actor stands still to fire, and cover blocks the beam.";
    static constexpr Machine machine = Machine::action;
    static constexpr int priority = 150;

    float range = 40;
    float warning = 1.2F;
    float lock_time = 0.35F;
    float burn_time = 0.9F;
    float sweep_speed = 12;
    float damage = 6;
    float interval = 0.15F;
    float knockback = 0;
    float overheat = 0;
    float cooldown = 2;

    struct Kept {
        Timer cooldown;
    };
    struct Active {
        float yaw = 0;
        float pitch = 0;
        Vec3 end;    ///< Where the beam stops.
        Timer left;  ///< Of the warning, or of the burn.
        Timer next_hit;
        Flag burning;
        std::uint32_t burns = 0;  ///< So far.
    };

    static std::vector<Field> fields();

    void tick(Self& self) const;
    [[nodiscard]] bool wants(const Self& self) const;
    Active enter(Self& self) const;
    bool update(Self& self, Active& beam) const;
    void exit(Self& self, const Active& beam) const;
    [[nodiscard]] bool holds(const Active& beam) const;
    [[nodiscard]] float progress(const Active& beam) const;
};

}  // namespace lunge
