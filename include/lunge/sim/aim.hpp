#pragma once

#include "lunge/core/angle.hpp"

namespace lunge {

/// Where a shot, a hook or a throw starts, and which way it goes. `Self::aim` gives it.
struct Aim {
    Vec3 origin{};
    float yaw = 0;
    float pitch = 0;
    Vec3 throw_velocity{};    ///< Zero means along `direction`, at the weapon's own speed.
    bool is_by_hand = false;  ///< Whether a tracked hand gives it.

    [[nodiscard]] Vec3 direction() const { return direction_of(yaw, pitch); }
};

}  // namespace lunge
