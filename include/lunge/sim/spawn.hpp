#pragma once

#include <optional>

#include "lunge/sim/actor.hpp"

namespace lunge {

struct Spawn {
    KindId kind = 0;
    Vec3 position{};  ///< One inside a floor or a wall is moved out, as `Motor::place` does.
    float yaw = 0;
    float time_scale = 1;  ///< From 0 to 10.
    bool player = false;
    std::uint64_t user = no_user;
    /// 1 more than the place in `Setup::cast` of who it is, or 0. A scene sets it. While that member is alive, a
    /// second spawn of it is an ordinary actor.
    std::uint32_t member = 0;

    /// What it begins with, in place of the `max` of that table. A respawn fills them again.
    std::optional<float> health{};
    std::optional<float> stamina{};
    std::optional<float> energy{};
};

}  // namespace lunge
