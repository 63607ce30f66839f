#pragma once

#include "lunge/sim/self.hpp"

namespace lunge {

struct LockOn {
    static constexpr Name name{"lock_on"};
    static constexpr bool lends_its_name = true;
    static constexpr std::string_view meaning =
        "Lock-on (Z-targeting), which `lock_on` toggles. The body and its attacks hold to the target, and the move "
        "stick circles it. It has no effect in 2D.";
    static constexpr std::array buttons{Button::lock_on};

    float range = 20;
    float fov = 90;
    float lose_time = 1.5F;
    float switch_angle = 40;

    struct Kept {
        ActorId target{};    ///< For the camera to hold to, too.
        float hidden = 0;    ///< Seconds for which it has been out of sight.
        float look_yaw = 0;  ///< As the controls had it a tick ago.
        float flick = 0;     ///< Degrees that the look has lately turned to the left.
        Timer switch_wait{};
    };

    static std::vector<Field> fields();

    void spawn(Self& self) const;
    void adjust_intent(Self& self) const;
};

}  // namespace lunge
